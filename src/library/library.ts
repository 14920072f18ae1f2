import type { LokItem } from "../documents/item.ts";
import { request } from "../foundry/send.ts";
import { setting } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { type Groups, groupsOf } from "../rules/prerequisites.ts";
import { keyOf, needsSubject, type Skill, SKILL_TYPES, splitSubject, withSubject } from "../rules/skill.ts";

export const WORLD_PACK_NAME = "lok-skills";
export const WORLD_PACK = `world.${WORLD_PACK_NAME}`;
export const STARTER_PACK = `${SYSTEM_ID}.starter-skills`;

/** A skill that can be learned, and the Item that it is copied from. */
export interface Listing extends Skill {
  source: LokItem;
}

export interface Library {
  /** By key. */
  listings: ReadonlyMap<string, Listing>;
  groups: Groups;
}

export function listingOf(source: LokItem): Listing {
  return { ...source.asSkill, source };
}

export async function listingsIn(packId: string): Promise<Listing[]> {
  const pack = game.packs.get(packId);
  const items = pack ? ((await request(() => pack.getDocuments())) as LokItem[]) : [];
  return items.filter(({ type }) => SKILL_TYPES.includes(type)).map(listingOf);
}

/** The world's list, then modules' packs, then the starter list. The first with a key wins. */
export async function loadLibrary(): Promise<Library> {
  const modules = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.metadata.packageType === "module" && pack.visible)
    .map((pack) => pack.collection);
  const packs = [WORLD_PACK, ...modules, ...(setting("hideStarterSkills") ? [] : [STARTER_PACK])];
  const listings = new Map<string, Listing>();
  for (const listing of (await Promise.all(packs.map(listingsIn))).flat()) {
    if (!listings.has(listing.system.key)) listings.set(listing.system.key, listing);
  }
  return { listings, groups: groupsOf([...listings.values()]) };
}

export function memberOf(family: Listing, subject: string): Listing {
  return { ...withSubject(family, subject), source: family.source };
}

/** By key or name. `Language (Dwarven)` is made from `Language (any)` unless it is listed itself. */
export function findListing(library: Library, name: string): Listing | undefined {
  const key = keyOf(name);
  const listed =
    library.listings.get(name) ??
    library.listings.get(key) ??
    [...library.listings.values()].find((listing) => keyOf(listing.name) === key);
  const parts = splitSubject(name);
  if (listed || !parts || needsSubject(name) || !keyOf(parts.subject)) return listed;
  const family = findListing(library, parts.family);
  return family && memberOf(family, parts.subject);
}
