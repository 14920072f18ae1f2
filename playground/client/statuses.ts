import type { Data } from "../common/objects.ts";

export type Status = Data & { id: string; name: string; img: string; hud?: boolean };

/** A few of Foundry's own. */
const list: Status[] = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "poison", name: "Poisoned", img: "icons/svg/poison.svg" },
  { id: "upgrade", name: "Upgrade", img: "icons/svg/upgrade.svg" },
];

const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
const placeOf = (id: string): number => list.findIndex((status) => status.id === id);

/** `CONFIG.statusEffects` is an array that also has each entry under its id. */
export const statusEffects = new Proxy(list, {
  get: (_list, key) => (isId(key) ? list[placeOf(key)] : Reflect.get(list, key)) as unknown,
  set: (_list, key, status) => Reflect.set(list, isId(key) ? (placeOf(key) + 1 || list.length + 1) - 1 : key, status),
  deleteProperty(_list, key) {
    if (!isId(key)) return Reflect.deleteProperty(list, key);
    if (placeOf(key) >= 0) list.splice(placeOf(key), 1);
    return true;
  },
});
