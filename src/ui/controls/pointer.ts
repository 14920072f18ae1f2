// A click is meant for what was under the pointer when it stopped there.

/** How long a control that slides under a still pointer takes no click. */
const NOTICING_MS = 1000;
/** A hand that holds a mouse still moves it by up to this many pixels. */
const TREMOR = 4;
/** A press whose end is never heard of holds a redraw back for no longer than this. */
const LONGEST_PRESS_MS = 2000;

/** Where the pointer last was, and the name of the control that it was on. */
let last = { x: NaN, y: NaN, name: "" };
/** The name of a control that was held until the pointer moved. The browser is yet to notice that it is there again. */
let letGo = "";
let held: { element: Element; x: number; y: number; timer: ReturnType<typeof setTimeout> } | undefined;

function release(): void {
  held?.element.removeAttribute("data-slid");
  clearTimeout(held?.timer);
  held = undefined;
}

/** The control under the pointer, or the label that stands for it, with a name that outlives a redraw. */
function underPointer({ target }: PointerEvent): { element?: Element; name: string } {
  const label = (target as Element).closest("label");
  const control = label?.control ?? (target as Element).closest<HTMLElement>("[data-control], summary");
  if (!control) return { name: "" };
  const place = control.closest<HTMLElement>("[data-card], .application");
  return {
    element: label ?? control,
    name: `${place?.dataset.card ?? place?.id} ${control.dataset.control ?? control.textContent}`,
  };
}

/** A browser says `pointerover` whenever what is under the pointer changes, even if it is the page that has moved. */
function onPointer(event: PointerEvent): void {
  const { x, y } = event;
  if (event.pointerType !== "mouse") return;
  if (held && Math.hypot(x - held.x, y - held.y) > TREMOR) {
    letGo = last.name;
    release();
  }
  const { element, name } = underPointer(event);
  // A control that is held takes no pointer, which is then over whatever lies behind it.
  if (held && !element) return void Object.assign(last, { x, y });
  if (element && x === last.x && y === last.y && name !== last.name && name !== letGo) {
    release();
    element.toggleAttribute("data-slid", true);
    held = { element, x, y, timer: setTimeout(release, NOTICING_MS) };
  }
  last = { x, y, name };
  if (element) letGo = "";
}

/** Whoever turns the wheel means things to move. */
function onWheel(): void {
  release();
  last = { x: NaN, y: NaN, name: "" };
}

/** Watches one page: the main one, or a detached window's. A listener that is added again is heard once. */
export function watchPointer(page: Document): void {
  for (const type of ["pointerover", "pointermove"] as const) page.addEventListener(type, onPointer, true);
  page.addEventListener("wheel", onWheel, { capture: true, passive: true });
}

/** Resolves once a press that has begun has ended, and its click has been heard. */
export function pressEnded(page: Document): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const end = (): void => {
      listening.abort();
      clearTimeout(timer);
      setTimeout(resolve, 0);
    };
    const timer = setTimeout(end, LONGEST_PRESS_MS);
    for (const type of ["pointerup", "pointercancel"])
      page.addEventListener(type, end, { capture: true, signal: listening.signal });
  });
}
