import * as fields from "../playground/client/data/fields.ts";
import { TypeDataModel } from "../playground/client/data/model.ts";

export type Models = Record<string, typeof TypeDataModel>;

/** The system's own data models, running on the playground's fields since there is no Foundry here. */
export async function loadDataModels(): Promise<{ Actor: Models; Item: Models }> {
  Object.assign(globalThis, { foundry: { data: { fields }, abstract: { TypeDataModel } } });
  // A computed path, so that the tools compile without Foundry's types.
  const load = (file: string): Promise<unknown> => import(new URL(`../src/data/${file}.ts`, import.meta.url).href);
  const { ACTOR_MODELS } = (await load("actor-data")) as { ACTOR_MODELS: Models };
  const { ITEM_MODELS } = (await load("item-types")) as { ITEM_MODELS: Models };
  return { Actor: ACTOR_MODELS, Item: ITEM_MODELS };
}
