import { loadDataModels, type Models } from "./data-models.ts";

function describe(models: Models): object {
  const defaults = Object.entries(models).map(([type, Model]) => [type, Model.cleanData({})]);
  return { types: Object.keys(models), ...Object.fromEntries(defaults) };
}

/** Each type's default data, in the form of Foundry's older `template.json`, for tools that still read it. */
export async function makeTemplate(): Promise<object> {
  const { Actor, Item } = await loadDataModels();
  return { Actor: describe(Actor), Item: describe(Item) };
}
