// world-v1.json was saved by the first release. Never change it: a later format gets a fixture of its own beside it.
import { readFileSync } from "node:fs";
import { button, call, combat, lastCard, numbers, openSheet } from "../support/party.js";
import { expect, test } from "../support/table.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const WORLD = read("../../fixtures/world-v1.json");
const { documentTypes } = read("../../../system.json");

/** The document types of version 1. A later version may add types, but must go on declaring these. */
const V1_TYPES = {
  Actor: ["character", "npc"],
  Item: ["combatSkill", "skill", "skillGroup", "specialSkill"],
  ChatMessage: ["award", "combat", "percentile", "report", "request", "reveal", "round", "use", "welcome"],
};

const SCENE = WORLD.scenes[0];
const uuidOf = (name) => {
  const { _id, actorId } = SCENE.tokens.find((token) => token.name === name);
  return `Scene.${SCENE._id}.Token.${_id}.Actor.${actorId}`;
};

const MAGLOSH = {
  esp: 24,
  csp: 5,
  cp: 0,
  sp: 8,
  hp: 12,
  open: 1,
  Cook: 61,
  "Horse Riding": 82,
  Sword: 3,
  Dodge: 1,
  Axe: 1,
  "Language (Dwarven)": 35,
  "Weapon Training": null,
  "Night Sight": null,
};
const GOBLIN = { esp: 0, csp: 0, cp: 0, sp: 10, hp: 10, open: 0, Sneak: 47, Knife: 3, Dodge: 1 };

/** Something that each card says, oldest first. */
const CARDS = [
  "Welcome to the Land of Karn",
  "+20 ESP each",
  "Cook 60 → 61",
  "The GM reveals",
  "Horse Riding 80 → 81",
  "Horse Riding 81 → 82",
  "+1 ESP",
  "Special reward: A new trick",
  "+1, to 83",
  "Critical failure",
  "not applied yet",
  "See in the dark.",
  "Maglosh · Unlearned",
  "Roll Cook",
  "Cook 30 → 31",
  "Goblin A · Sneak",
  "Sneak 47 → 48",
  "Natural 20",
  "Defense 10 against Maglosh's strike 23",
  "Goblin B · Knife",
  "Round 1",
  "Bryn · Bow",
  "Since the last recap",
];

async function openWorld(table, ...users) {
  const seats = await table.open(...users);
  await table.control("load", WORLD);
  return seats;
}

test("the saved world holds every type of document, card, entry and change", () => {
  const kinds = (list, field) => [...new Set(list.map((thing) => thing[field]))].sort();
  const stored = { Actor: WORLD.actors, Item: WORLD.actors.flatMap(({ items }) => items), ChatMessage: WORLD.messages };
  for (const [name, types] of Object.entries(V1_TYPES)) {
    expect(kinds(stored[name], "type"), `${name} types in the saved world`).toEqual(types);
    expect(Object.keys(documentTypes[name] ?? {}), `${name} types in system.json`).toEqual(
      expect.arrayContaining(types),
    );
  }

  for (const [name, held] of Object.entries(WORLD)) expect(Object.keys(held), name).not.toEqual([]);

  const entries = WORLD.actors.flatMap(({ system }) => Object.values(system.ledger));
  expect(kinds(entries, "cause").join(" ")).toBe(
    "adjust answer award bonus critical forget fumble learn natural20 roll round",
  );
  expect(
    kinds(
      entries.flatMap(({ changes }) => changes),
      "type",
    ).join(" "),
  ).toBe("cp csp esp forgotten learned level offer sp special");
});

test("the saved world opens with every number right, nothing dropped and nothing written", async ({ table }) => {
  await openWorld(table, "GM");
  expect(await numbers(table)).toEqual(MAGLOSH);
  expect(await numbers(table, "Bryn")).toEqual({
    esp: 16,
    csp: 0,
    cp: 0,
    sp: 10,
    hp: 10,
    open: 0,
    Cook: 31,
    Bow: 1,
    Dodge: 0,
  });
  expect(await numbers(table, "Goblin")).toEqual(GOBLIN);
  expect(await numbers(table, uuidOf("Goblin A"))).toEqual({ ...GOBLIN, sp: 8, Axe: 0 });
  expect(await numbers(table, uuidOf("Goblin B"))).toEqual({ ...GOBLIN, csp: 1, Sneak: 48 });
  expect(await table.as("GM", () => game.actors.getName("Maglosh").skill("Cook").system.level)).toBe(76);

  // What the client's data models kept, which is what a later save would write back.
  const kept = await table.as(
    "GM",
    async (settingKeys) => {
      const sources = (documents) => documents.map((document) => document.toObject());
      const collections = ["users", "folders", "actors", "items", "scenes", "combats", "journal", "macros", "messages"];
      return {
        ...Object.fromEntries(collections.map((name) => [name, sources(game[name])])),
        settings: Object.fromEntries(settingKeys.map((key) => [key, game.settings.get(...key.split("."))])),
        packs: [{ documents: sources(await game.packs.get("world.lok-skills").getDocuments()) }],
      };
    },
    Object.keys(WORLD.settings),
  );
  expect(kept).toMatchObject({ ...WORLD, packs: [{ documents: WORLD.packs[0].documents }] });

  const rows = await table.as("GM", () => game.actors.map(({ system }) => system.history.length));
  expect(rows, "entries that count").toEqual(WORLD.actors.map(({ system }) => Object.keys(system.ledger).length));
  expect(await table.control("world")).toEqual(WORLD);
});

test("every card and sheet of the saved world is drawn", async ({ table }) => {
  const [gm] = await openWorld(table, "GM");
  const cards = table.cards("GM").locator("lok-card");
  await expect(cards).toHaveCount(CARDS.length);
  expect(WORLD.messages).toHaveLength(CARDS.length);
  for (const [index, text] of CARDS.entries()) await expect(cards.nth(index)).toContainText(text);

  for (const actor of [...WORLD.actors.map(({ name }) => name), uuidOf("Goblin A"), uuidOf("Goblin B")]) {
    const sheet = await openSheet(table, "GM", actor);
    const seen = [await sheet.textContent()];
    for (const tab of await sheet.locator('[name="tab"]').all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-pressed", "true");
      seen.push(await sheet.textContent());
    }
    const texts = await table.as(
      "GM",
      (who) => {
        const { items, effects, system } = game.actors.getName(who) ?? fromUuidSync(who);
        return [...[...items, ...effects].map(({ name }) => name), ...system.history.map(({ note }) => note)];
      },
      actor,
    );
    for (const text of texts) expect(seen.join(), actor).toContain(text);
    await button(sheet, "Close Window").click();
  }

  const skills = await table.as("GM", async () => {
    const listed = await game.packs.get("world.lok-skills").getDocuments();
    const items = [...game.actors.getName("Maglosh").items, ...game.items, ...listed];
    return Promise.all(items.map(async ({ name, sheet }) => [name, (await sheet.render(true)).id]));
  });
  expect(skills).toHaveLength(15);
  for (const [name, id] of skills) await expect(gm.locator(`[id="${id}"] .lok-name`)).toHaveValue(name);
});

test("play goes on in the saved world from where it stopped", async ({ table }) => {
  const [, p1] = await openWorld(table, "GM", "P1");
  await button(table.cards("GM"), "Apply").click();
  await button(table.cards("P1"), "1 ESP").click();
  await expect.poll(() => numbers(table)).toEqual({ ...MAGLOSH, Cook: 62, esp: 25, open: 0 });

  await table.dice(71);
  await p1.locator('#hotbar [data-slot="1"]').click();
  await expect(lastCard(table, "P1")).toContainText("target 77");
  await call(table, "P1", "Maglosh", "learn", "Banquets");
  for (const skill of ["Axe", "Sword"]) await call(table, "P1", "Maglosh", "buyBonus", skill);
  // Round 1 has been checked and must not pay again. Bryn fought in round 2, and the stored die for that check is 12.
  await combat(table, "nextRound");
  expect(await numbers(table)).toMatchObject({ Banquets: 20, esp: 19, Axe: 2, Sword: 4, csp: 1 });
  expect(await numbers(table, "Bryn")).toMatchObject({ csp: 1 });
  await table.say("GM", "/lok recap");
  await expect(lastCard(table, "P1")).toContainText("Cook 61 → 62");
  await expect(lastCard(table, "P1")).not.toContainText("Horse Riding");
});

/** Each makes an actor called Copy from Maglosh, as Foundry's sidebar would. */
const WAYS_TO_COPY = {
  duplication: async () => {
    await game.actors.getName("Maglosh").clone({ name: "Copy" }, { save: true });
  },
  "export and import": async () => {
    const json = JSON.stringify({ ...game.actors.getName("Maglosh").toCompendium(), name: "Copy" });
    // The import overwrites an actor that has its own history. None of that history may remain.
    await game.actors.getName("Bryn").importFromJSON(json);
  },
  "a trip through a compendium": async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Actor", name: "heroes", label: "Heroes" });
    const { id } = await Actor.create(game.actors.getName("Maglosh").toCompendium(pack), { pack: pack.collection });
    await game.actors.importFromCompendium(pack, id, { name: "Copy" });
  },
};

for (const [way, copy] of Object.entries(WAYS_TO_COPY)) {
  test(`an actor survives ${way}, and then keeps books of its own`, async ({ table }) => {
    await openWorld(table, "GM");
    await table.as("GM", copy);
    await table.reload("GM");
    const [original, copied] = await table.as("GM", () =>
      ["Maglosh", "Copy"].map((name) => game.actors.getName(name).system.history),
    );
    expect(copied).toEqual(original);
    expect(await numbers(table, "Copy")).toEqual(MAGLOSH);

    const idOf = (matches) => copied.findLast(({ changes, undone }) => !undone && changes.some(matches)).id;
    await table.dice(48);
    for (const step of [
      ["rollSkill", "Cook"],
      ["chooseReward", idOf(({ type }) => type === "offer"), "level"],
      ["buyBonus", "Axe"],
      ["buyBonus", "Sword"],
      ["learn", "Banquets"],
      ["undo", idOf(({ key }) => key === "night-sight")],
      ["undo", idOf(({ type }) => type === "sp")],
    ]) {
      expect(await call(table, "GM", "Copy", ...step), step[0]).toBeUndefined();
    }
    const { "Night Sight": _refunded, ...rest } = MAGLOSH;
    const changed = { Cook: 62, "Horse Riding": 83, open: 0, Axe: 2, Sword: 4, csp: 1, Banquets: 20, esp: 22, sp: 10 };
    expect(await numbers(table, "Copy")).toEqual({ ...rest, ...changed });
    expect(await numbers(table)).toEqual(MAGLOSH);
  });
}
