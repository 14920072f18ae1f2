import { hasSign, readInteger, signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";

function describeChange({ value, defaultValue }: HTMLInputElement): string {
  const [typed, now] = [readInteger(value), readInteger(defaultValue)];
  if (!typed.ok || !now.ok || !hasSign(value.trim())) return "";
  const data = { now: now.value, by: signed(typed.value), total: now.value + typed.value, typed: `${typed.value}` };
  return t(now.value < 0 ? "LOK.Sheet.PreviewBelowZero" : "LOK.Sheet.Preview", data);
}

/** In a number that has a preview after it, `-3` is a change. While that is being typed, this shows what it comes to. */
export function showSignedPreview(field: HTMLInputElement, isTyping: boolean): void {
  const preview = field.nextElementSibling;
  const text = isTyping ? describeChange(field) : "";
  if (preview?.matches(".lok-preview") && preview.textContent !== text) preview.textContent = text;
}
