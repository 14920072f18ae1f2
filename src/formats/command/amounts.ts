// The amounts of award, pay, damage and heal.
import { type Pool, type Resource, RESOURCES, SKILL_POOLS } from "../../rules/changes.ts";
import { accept, refuse, type Result } from "../../rules/result.ts";
import { isCoinWord, readCoins } from "../coins.ts";
import { readDamageFormula } from "../damage-formula.ts";
import { excerpt } from "../names.ts";
import { readCommandNumber } from "./roll-arguments.ts";
import { joinWords, refuseBareName, refuseStray, type Token } from "./tokens.ts";

export type Award = { preset: "deed" | "session" | "downtime"; times: number } | { pool: Pool; amount: number };

const PRESETS = ["deed", "session", "downtime"] as const;

/** Words after the last coin can only be a name that lacks its @. */
export function readCoinPhrase(phrase: readonly Token[]): Result<{ silver: number }> {
  const coins = readCoins(joinWords(phrase));
  if (coins.ok) return accept({ silver: coins.value });
  const end = phrase.findLastIndex(({ text }) => isCoinWord(text)) + 1;
  const isNameAfter = readCoins(joinWords(phrase.slice(0, end))).ok && phrase[end]?.kind !== "number";
  return isNameAfter ? refuseBareName(joinWords(phrase.slice(end))) : coins;
}

/** `session`, `downtime 3 weeks`, `10 esp`, `10esp`, `esp 10` or `3 gold`. */
export function readAward(typed: readonly Token[]): Result<{ award: Award }> {
  // An award is always for each.
  const phrase = typed.filter(({ kind, text }) => kind !== "word" || !/^(?:each|apiece)$/i.test(text));
  if (phrase.some(({ text }) => isCoinWord(text))) {
    const coins = readCoinPhrase(phrase);
    return coins.ok ? accept({ award: { pool: "silver", amount: coins.value.silver } }) : coins;
  }
  const words = joinWords(phrase)
    .replace(/(\d)(esp|csp|cp)$/i, "$1 $2")
    .split(" ");
  const lower = words.map((word) => word.toLowerCase());
  const preset = PRESETS.find((name) => lower.includes(name) || lower.includes(`${name}s`));
  const pool = SKILL_POOLS.find((name) => lower.includes(name));
  if (preset && pool) return refuse("LOK.Format.CommandPresetAndPool", { preset, pool });
  const kind = preset ?? pool;
  if (!kind) return refuse("LOK.Format.CommandAward");
  const filler = [kind, `${kind}s`, ...(kind === "downtime" ? ["week", "weeks", "of"] : [])];
  const rest = words.filter((word) => !filler.includes(word.toLowerCase()));
  const [text = preset && "1", extra] = rest.filter((word) => /\d/.test(word));
  if (extra) return refuseStray({ kind: "word", text: extra });
  const name = rest.filter((word) => !/\d/.test(word)).join(" ");
  if (name && text) return refuseBareName(name);
  if (!text) return refuse("LOK.Format.CommandAward");
  // `session 30` is far more likely to mean 30 ESP than 30 sessions.
  if (preset && preset !== "downtime" && text !== "1" && !words.includes(`${preset}s`)) {
    return refuse("LOK.Format.CommandPresetCount", { preset, text: excerpt(text) });
  }
  const count = readCommandNumber(text);
  if (!count.ok) return count;
  if (count.value < 1) return refuse("LOK.Format.CommandAmount", { text: excerpt(text) });
  const isPool = kind === "esp" || kind === "csp" || kind === "cp";
  return accept({ award: isPool ? { pool: kind, amount: count.value } : { preset: kind, times: count.value } });
}

export interface HealthAmount {
  /** A number or a formula, as text; or `full`. */
  amount: string;
  resource: Resource;
}

/** `5`, `2d6 + 1`, `3 sp`, `sp 3`, `3sp` or, for healing, `full`. */
export function readHealthAmount(typed: string, isHealing: boolean, usual: Resource = "hp"): Result<HealthAmount> {
  const named = /(?:^|(?<=[\d ]))(hp|sp|mep)(?= |$)/i;
  const resource = RESOURCES.find((name) => name === named.exec(typed)?.[1]?.toLowerCase()) ?? usual;
  const text = typed.replace(named, "").trim();
  if (isHealing && text.toLowerCase() === "full") return accept({ amount: "full", resource });
  const formula = readDamageFormula(text);
  if (!formula.ok) return formula;
  if (!formula.value) return refuse("LOK.Format.CommandNoAmount");
  if (/^\d+[+-][\d+-]*$/.test(formula.value)) return refuse("LOK.Format.NotNumber", { text: excerpt(text) });
  return accept({ amount: formula.value, resource });
}
