import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { documentsOf } from "../../../tools/packs/build-packs.ts";
import { readStarterSkills, skillDocuments } from "../../../tools/packs/starter-skills.ts";
import { MANIFEST } from "../../../tools/project.ts";
import { MODELS } from "./data-models.js";

const starter = await readStarterSkills();

/** Foundry rounds, clamps and fills in a value without a word, so data that it would change is wrong too. */
function checkSystem({ name, type, system }, models) {
  if (!models[type]) throw new Error(`${name} has the unknown type "${type}".`);
  const accepted = models[type].accept(structuredClone(system), { path: name });
  if (!isDeepStrictEqual(accepted, system))
    throw new Error(`${name} does not hold exactly what its data model stores.`);
}

/** The Foundry CLI checks none of this, and Foundry drops a bad document with only a line in the console. */
async function validatePack(documents) {
  for (const document of documents.flatMap((parent) => [parent, ...(parent.items ?? []), ...(parent.pages ?? [])])) {
    if (!/^[A-Za-z0-9]{16}$/.test(document._id)) throw new Error(`${document.name} has a malformed id.`);
    if (document._key.startsWith("!actors!")) checkSystem(document, MODELS.Actor);
    if (/^!(?:actors\.)?items!/.test(document._key)) checkSystem(document, MODELS.Item);
  }
}

test("template.json is what the data models give (npm run template renews it)", async () => {
  const template = {};
  for (const [name, models] of Object.entries(MODELS)) {
    const defaults = Object.entries(models).map(([type, Model]) => [type, Model.cleanData({})]);
    template[name] = { types: Object.keys(models), ...Object.fromEntries(defaults) };
    expect(template[name].types).toEqual(Object.keys(MANIFEST.documentTypes[name]));
  }
  await expect(`${JSON.stringify(template, null, 2)}\n`).toMatchFileSnapshot("../../../template.json");
});

test.each(MANIFEST.packs)("every document in the pack $name is valid", async (pack) => {
  const documents = await documentsOf(pack, starter);
  expect(documents).not.toEqual([]);
  await validatePack(documents);
});

test.each([
  ["a short id", { _id: "short" }, "malformed id"],
  ["an unknown type", { type: "unheardOf" }, "unknown type"],
  ["a fraction", { system: { ...starter[0].system, cost: 1.5 } }, "data model"],
  ["an unknown field", { system: { ...starter[0].system, mana: 1 } }, "mana"],
])("a pack is not valid with %s", async (_name, fault, words) => {
  const cook = skillDocuments(starter).find(({ name }) => name === starter[0].name);
  await validatePack([cook]);
  await expect(validatePack([{ ...cook, ...fault }])).rejects.toThrow(words);
});
