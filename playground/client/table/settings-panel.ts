import { type Child, el } from "../../common/dom.ts";
import { BooleanField, DataField, NumberField } from "../data/fields.ts";
import { game, ui } from "../globals.ts";
import { localizeLabel } from "../i18n.ts";
import { registeredSettings, type SettingConfig, settings } from "../settings.ts";

function control({ type, choices: listed }: SettingConfig, value: unknown): HTMLInputElement | HTMLSelectElement {
  const choices = listed ?? (type instanceof DataField ? (type.options.choices as Record<string, string>) : undefined);
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) => {
      return el("option", { value: key, selected: key === String(value) }, localizeLabel(label));
    });
    return el("select", {}, ...options);
  }
  if (type === Boolean || type instanceof BooleanField)
    return el("input", { type: "checkbox", checked: Boolean(value) });
  const isNumber = type === Number || type instanceof NumberField;
  return el("input", { type: isNumber ? "number" : "text", value: String((value as string | null) ?? "") });
}

function settingRow(id: string, config: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = id.split(/\.(.*)/);
  const input = control(config, settings.get(namespace, key));
  Object.assign(input, { id: `setting-${id}`, name: id });
  input.addEventListener("change", () => {
    const value = input.type === "checkbox" ? (input as HTMLInputElement).checked : input.value;
    settings.set(namespace, key, value).catch((error: Error) => ui.notifications.error(error));
  });
  const label = el("label", { for: input.id }, localizeLabel(config.name ?? id));
  return el(
    "div",
    { class: "form-group" },
    label,
    input,
    config.hint && el("p", { class: "hint" }, localizeLabel(config.hint)),
  );
}

export function settingsPanel(): Child[] {
  const rows = [...registeredSettings]
    .filter(([, { config, scope }]) => config && (scope !== "world" || game.user.isGM))
    .map(([id, config]) => settingRow(id, config));
  return [el("div", { class: "settings-list" }, ...rows)];
}
