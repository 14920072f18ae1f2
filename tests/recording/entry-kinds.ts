// Every cause of an entry and every type of change. This fails to compile while one is missing.
import type { Cause } from "../../src/ledger/causes.ts";
import type { StoredChange } from "../../src/ledger/entry.ts";

export const CAUSES = Object.keys({
  roll: true,
  critical: true,
  fumble: true,
  answer: true,
  natural20: true,
  round: true,
  award: true,
  adjust: true,
  learn: true,
  bonus: true,
  forget: true,
  edit: true,
  pay: true,
  paste: true,
  damage: true,
  heal: true,
  rest: true,
  cast: true,
  shot: true,
  use: true,
  condition: true,
} satisfies Record<Cause, true>);

export const CHANGE_TYPES = Object.keys({
  esp: true,
  csp: true,
  cp: true,
  silver: true,
  hp: true,
  sp: true,
  mep: true,
  attribute: true,
  quantity: true,
  level: true,
  offer: true,
  special: true,
  learned: true,
  forgotten: true,
  field: true,
  maximum: true,
  attributeEdit: true,
  effect: true,
} satisfies Record<StoredChange["type"], true>);
