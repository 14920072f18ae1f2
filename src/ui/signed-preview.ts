import { hasSign, readInteger, signed } from "../formats/numbers.ts";
import { t } from "../foundry/i18n.ts";

function describeChange({ value, defaultValue }: HTMLInputElement): string {
  const [typed, now] = [readInteger(value), readInteger(defaultValue)];
  if (!typed.ok || !now.ok || !hasSign(value.trim()) || value === defaultValue) return "";
  const data = { now: now.value, by: signed(typed.value), total: now.value + typed.value, typed: `${typed.value}` };
  return t(now.value < 0 ? "LOK.Sheet.PreviewBelowZero" : "LOK.Sheet.Preview", data);
}

/** In a field that has the `signed-preview` partial after it, `-3` is a change. This shows what it will come to. */
export function updateSignedPreview({ type, target }: Event): void {
  const preview = (target as Element).nextElementSibling;
  if (preview?.matches(".lok-preview"))
    preview.textContent = type === "input" ? describeChange(target as HTMLInputElement) : "";
}
