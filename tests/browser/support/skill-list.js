export const SKILL_LIST = `Name,Type,Group,Cost,Start,Max,Requires,Use
Cook,percentage,Home,4,25,98,,
Feasts,percentage,Home,3,15,90,Cook 70,
Pickling,percentage,Home,2,20,90,Cook 50,
Tongue (any),percentage,Letters,2,20,,,
Interpreting,percentage,Letters,1,10,95,Tongue (any),
Archery,group,,5,,,,
Longbow,combat,Archery,2,0,6,,strike
Dragon Lore,percentage,Letters,40,5,50,,`;

/** Makes this list the whole library. */
export function importList(table, text = SKILL_LIST) {
  return table.as(
    "GM",
    async (list) => {
      await game.settings.set("land-of-karn", "hideStarterSkills", true);
      return game.lok.importSkills(list);
    },
    text,
  );
}

export const SIX_ESP_SKILL = "Name,Cost,Start\nRiddles,6,20";

/** Imports a list, and leaves the starter skills in the library. */
export function importSkills(table, text) {
  return table.as("GM", (list) => game.lok.importSkills(list), text);
}

/** Opens the GM's sheet of a skill in the world's list, and gives its locator. */
export async function openListed(table, name) {
  const id = await table.as(
    "GM",
    async (wanted) => {
      const [skill] = await game.packs.get("world.lok-skills").getDocuments({ name: wanted });
      return (await skill.sheet.render({ force: true })).id;
    },
    name,
  );
  return table.seat("GM").locator(`[id="${id}"]`);
}
