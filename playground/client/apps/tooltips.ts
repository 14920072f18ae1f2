import { cleanHTML } from "../../common/clean-html.ts";
import { el } from "../../common/dom.ts";
import { localizeLabel } from "../i18n.ts";

const DELAY_MS = 500;

/** `data-tooltip-text` is shown as it is. `data-tooltip` is translated, and then drawn as HTML. */
function show(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltipText, tooltip: html } = target.dataset;
  if (!target.isConnected || !(tooltipText || html)) return;
  if (tooltipText) tooltip.textContent = tooltipText;
  else tooltip.innerHTML = cleanHTML(localizeLabel(html ?? ""));
  const { body } = target.ownerDocument;
  body.append(tooltip);
  const { left, top, bottom } = target.getBoundingClientRect();
  const fitsBelow = bottom + tooltip.offsetHeight < body.clientHeight;
  tooltip.style.left = `${Math.min(left, body.clientWidth - tooltip.offsetWidth)}px`;
  tooltip.style.top = `${fitsBelow ? bottom : top - tooltip.offsetHeight}px`;
}

export function showTooltipsIn(page: Document): void {
  const tooltip = el("div", { id: "tooltip", role: "tooltip" });
  let hovered: HTMLElement | null = null;
  let timer: number | undefined;
  page.addEventListener("pointerover", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (target === hovered) return;
    hovered = target;
    tooltip.remove();
    clearTimeout(timer);
    if (target) timer = window.setTimeout(() => show(tooltip, target), DELAY_MS);
  });
  page.addEventListener("pointerdown", () => {
    tooltip.remove();
    clearTimeout(timer);
  });
}
