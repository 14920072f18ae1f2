import { DEFAULT_ATTRIBUTES, MAX_ATTRIBUTES, readAttributes } from "../formats/attributes.ts";
import { readModifiers } from "../formats/modifiers.ts";
import type { NewEntry } from "../ledger/entry.ts";
import type { RecapTotals } from "../ledger/recap.ts";
import type { RoundCheck } from "../ledger/round-check.ts";
import type { SpendingMode } from "../rules/purchase.ts";
import { type Modifier, NUMBER_LIMIT } from "../rules/skill.ts";
import type { TranslationKey } from "../rules/translation-key.ts";
import { t } from "./i18n.ts";
import { save } from "./send.ts";
import { SYSTEM_ID } from "./system.ts";
import { typedEntries } from "./typed-entries.ts";

/** A write that the server did not take. Sending it again is always safe, even if it did arrive. */
export interface Unsaved {
  id: string;
  /** What was saved and what was not. */
  message: string;
  /** The user's own text, for them to copy. */
  typed?: string;
  /** A card's data; or else the changes to a document, or the entry for an actor, by its UUID. */
  write: { card: { _id: string } } | { uuid: string; changes: object } | { uuid: string; entry: NewEntry };
}

/** What each of the lists in `kept.ts` holds. */
export interface KeptItems {
  dueChecks: RoundCheck;
  untestedSpends: { id: string; actor: string; time: number };
  unsaved: Unsaved;
}

export interface Settings extends Record<keyof KeptItems, object[]> {
  espRewards: boolean;
  criticalEsp: boolean;
  npcLearning: boolean;
  commonKnowledge: number;
  apparentMargins: boolean;
  modifierPresets: string;
  initiative: string;
  attributes: string;
  espForBonuses: boolean;
  spending: SpendingMode;
  downtime: boolean;
  awardDeed: number;
  awardSession: number;
  awardDowntime: number;
  hideStarterSkills: boolean;
  rewardPopup: boolean;
  hiddenModifiers: [messageId: string, modifiers: Modifier[], worldId?: string][];

  lastRecap: Record<string, RecapTotals>;
  welcomed: boolean;
  /** Whether the GM chose, on the welcome card, to change nothing. */
  keptSkills: boolean;
  keptAttributes: boolean;
}

interface Definition {
  type: unknown;
  default: unknown;
  choices?: Record<string, TranslationKey>;
}

/** Foundry's settings, seen through our own keys. */
interface Store {
  register(namespace: string, key: string, definition: object): void;
  get<K extends keyof Settings>(namespace: string, key: K): Settings[K];
  set<K extends keyof Settings>(namespace: string, key: K, value: Settings[K]): Promise<unknown>;
}

function store(): Store {
  return game.settings as unknown as Store;
}

export function setting<K extends keyof Settings>(key: K): Settings[K] {
  return store().get(SYSTEM_ID, key);
}

/** The settings that stay in this browser, and so need no connection. A world setting would reach every player. */
const CLIENT_SETTINGS: readonly (keyof Settings)[] = [
  "rewardPopup",
  "hiddenModifiers",
  "dueChecks",
  "untestedSpends",
  "unsaved",
];

export async function changeSetting<K extends keyof Settings>(key: K, value: Settings[K]): Promise<void> {
  const send = (): Promise<unknown> => store().set(SYSTEM_ID, key, value);
  await (CLIENT_SETTINGS.includes(key)
    ? send()
    : save(send, () => JSON.stringify(setting(key)) === JSON.stringify(value)));
}

function toggle(initial: boolean): Definition {
  return { type: Boolean, default: initial };
}

/**
 * A whole number from 1 up. It avoids `integer` and `min`, with which Foundry would round and clamp instead of
 * refusing.
 */
function amount(initial: number): Definition {
  const options: foundry.data.fields.NumberField.Options = {
    required: true,
    nullable: false,
    initial,
    validate: (value: unknown) =>
      typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= NUMBER_LIMIT,
    validationError: t("LOK.Settings.BadAmount"),
  };
  return { type: new foundry.data.fields.NumberField(options), default: initial };
}

function text(initial: string, isValid: (text: string) => boolean, validationError: string): Definition {
  const validate = (value: unknown): boolean => typeof value === "string" && isValid(value);
  const type = new foundry.data.fields.StringField({ required: true, initial, validate, validationError });
  return { type, default: initial };
}

function listedSettings(): Record<ListedSetting, Definition> {
  const choices = { any: "LOK.Spending.any", downtime: "LOK.Spending.downtime", gm: "LOK.Spending.gm" } as const;
  return {
    espRewards: toggle(true),
    criticalEsp: toggle(true),
    npcLearning: toggle(false),
    commonKnowledge: amount(50),
    apparentMargins: toggle(false),
    modifierPresets: text(t("LOK.Settings.Presets"), (value) => readModifiers(value).ok, t("LOK.Settings.BadPresets")),
    initiative: text("1d20", (formula) => Roll.validate(formula), t("LOK.Settings.BadFormula")),
    attributes: text(
      DEFAULT_ATTRIBUTES,
      (value) => readAttributes(value).ok,
      t("LOK.Settings.BadAttributes", { limit: MAX_ATTRIBUTES }),
    ),
    espForBonuses: toggle(false),
    spending: { type: String, default: "any", choices },
    downtime: toggle(false),
    awardDeed: amount(5),
    awardSession: amount(25),
    awardDowntime: amount(25),
    hideStarterSkills: toggle(false),
    rewardPopup: toggle(true),
  };
}

/** Kept by the system, and not shown in Foundry's settings window. */
const UNLISTED_SETTINGS = {
  hiddenModifiers: { type: Array, default: [] },
  dueChecks: { type: Array, default: [] },
  untestedSpends: { type: Array, default: [] },
  unsaved: { type: Array, default: [] },
  lastRecap: { type: Object, default: {} },
  welcomed: toggle(false),
  keptSkills: toggle(false),
  keptAttributes: toggle(false),
} satisfies Partial<Record<keyof Settings, Definition>>;

type ListedSetting = Exclude<keyof Settings, keyof typeof UNLISTED_SETTINGS>;

/** Needs translations, so it runs at `i18nInit`. */
export function registerSettings(onChange: (key: keyof Settings) => void): void {
  const register = (key: keyof Settings, definition: object): void =>
    store().register(SYSTEM_ID, key, {
      scope: CLIENT_SETTINGS.includes(key) ? "client" : "world",
      onChange: () => onChange(key),
      ...definition,
    });
  for (const [key, definition] of typedEntries(listedSettings())) {
    const [name, hint]: TranslationKey[] = [`LOK.Setting.${key}.Name`, `LOK.Setting.${key}.Hint`];
    register(key, { ...definition, config: true, name, hint });
  }
  for (const [key, definition] of typedEntries(UNLISTED_SETTINGS)) register(key, { ...definition, config: false });
}
