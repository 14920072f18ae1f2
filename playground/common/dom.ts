type Attributes = Record<string, string | boolean | undefined | ((event: Event) => unknown)>;
export type Child = Node | string | false | null | undefined;

/** Builds an element. A function is a listener for the event that its key names; text is never parsed as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (typeof value === "string") element.setAttribute(name, value);
    else if (value) element.setAttribute(name, "");
  }
  element.append(...withoutEmpty(children));
  return element;
}

export function withoutEmpty(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function button(
  label: string,
  click: (event: Event) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return el("button", { type: "button", click, ...attributes }, label);
}

export function iconButton(
  label: string,
  icon: string,
  click: (event: Event) => unknown,
  classes = "",
): HTMLButtonElement {
  return button("", click, { class: `${classes} icon fa-solid fa-${icon}`, "aria-label": label, title: label });
}

export function saveDataToFile(data: string, type: string, download: string): void {
  el("a", { href: URL.createObjectURL(new Blob([data], { type })), download }).click();
}
