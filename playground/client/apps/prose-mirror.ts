import { el, iconButton } from "../../common/dom.ts";

/**
 * Like Foundry's editor, it replaces its own children and removes its `value` attribute, so morphdom cannot update it.
 */
export class ProseMirrorElement extends HTMLElement {
  static readonly observedAttributes = ["disabled"];

  value = "";
  #enriched: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  /** An open editor saves when it is removed. It is already detached by then, so its event does not reach the form. */
  disconnectedCallback(): void {
    if (this.open) this.#save();
  }

  attributeChangedCallback(): void {
    this.querySelector("button")?.toggleAttribute("disabled", this.hasAttribute("disabled"));
  }

  #draw(open: boolean): void {
    const editing = { contenteditable: "true", role: "textbox", "aria-multiline": "true", "aria-label": "Text editor" };
    const content = el("div", { class: "editor-content", ...(open && editing) });
    content.innerHTML = open ? this.value : (this.#enriched ?? "");
    const control = open
      ? iconButton("Save", "floppy-disk", () => this.#save(), "save")
      : iconButton("Edit", "pen-to-square", () => this.#draw(true), "toggle");
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.replaceChildren(content, control);
    this.attributeChangedCallback();
    if (open && this.hasAttribute("toggled")) content.focus();
  }

  #save(): void {
    const typed = this.querySelector(".editor-content")?.innerHTML ?? "";
    const value = typed === "" || typed.startsWith("<") ? typed : `<p>${typed}</p>`;
    const changed = value !== this.value;
    if (changed) this.value = this.#enriched = value;
    this.#draw(!this.hasAttribute("toggled"));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
