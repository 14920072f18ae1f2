import { type Data, deepClone } from "../common/objects.ts";
import { DataField } from "./data/fields.ts";
import { game, seat } from "./globals.ts";
import { reportErrors, Hooks } from "./hooks.ts";
import { callServer } from "./socket.ts";
import { notModelled, strict } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?(value: unknown): void;
}

export const registeredSettings = new Map<string, SettingConfig>();
export const worldSettings: Data = {};

function settingOf(id: string): SettingConfig {
  const config = registeredSettings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value, { path: "value" });
  const isPrimitive = type === Boolean || type === String || type === Number;
  return isPrimitive && value !== null ? (type as (value: unknown) => unknown)(value) : value;
}

function read(id: string): unknown {
  const config = settingOf(id);
  let stored = deepClone(worldSettings[id]);
  if (config.scope !== "world") {
    const json = localStorage.getItem(seat.topPage.storagePrefix + id);
    stored = json === null ? undefined : JSON.parse(json);
  }
  if (stored !== undefined) return cast(config, stored);
  if (config.default !== undefined) return config.default;
  return config.type instanceof DataField ? cast(config, undefined) : null;
}

/** The first write of a world setting creates its document, so it does not fire `updateSetting`. */
export function receiveSetting(id: string, value: unknown): void {
  const hook = id in worldSettings ? "updateSetting" : "createSetting";
  worldSettings[id] = value;
  reportErrors(() => registeredSettings.get(id)?.onChange?.(read(id)));
  Hooks.callAll(hook, strict({ key: id, value }, "Setting"));
}

export const settings = strict(
  {
    register(namespace: string, key: string, config: SettingConfig): void {
      const { scope = "client" } = config;
      if (scope !== "client" && scope !== "world") throw notModelled(`setting scope "${scope}"`);
      registeredSettings.set(`${namespace}.${key}`, config);
    },

    get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),

    async set(namespace: string, key: string, given: unknown): Promise<unknown> {
      const id = `${namespace}.${key}`;
      const config = settingOf(id);
      const value = config.type instanceof DataField ? cast(config, deepClone(given)) : given;
      if (config.type instanceof DataField) config.type.check(value, { path: id });
      if (config.scope === "world") {
        if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
        if (JSON.stringify(value) !== JSON.stringify(worldSettings[id]))
          await callServer({ type: "setting", key: id, value });
      } else {
        localStorage.setItem(seat.topPage.storagePrefix + id, JSON.stringify(value));
        reportErrors(() => config.onChange?.(read(id)));
        Hooks.callAll("clientSettingChanged", id, value, {});
      }
      return value;
    },
  },
  "game.settings",
);
