// The system's own data models, running on the playground's fields because there is no Foundry here.
import * as fields from "../../../playground/client/data/fields.ts";
import { TypeDataModel } from "../../../playground/client/data/model.ts";

globalThis.foundry = { data: { fields }, abstract: { TypeDataModel }, applications: { sheets: {} } };

export const MODELS = {
  Actor: (await import("../../../src/data/actor-data.ts")).ACTOR_MODELS,
  Item: (await import("../../../src/data/item-types.ts")).ITEM_MODELS,
};
