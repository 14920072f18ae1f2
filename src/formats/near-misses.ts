import { searchForm } from "./names.ts";

/** In a shorter name, one letter makes another word. A longer one is not typed from memory. */
const LENGTHS = { least: 4, most: 40 };

/** What a name shares with its slips: its stem, and itself with any letter but the first left out. */
function shapesOf(name: string): string[] {
  const text = searchForm(name);
  if (text.length < LENGTHS.least || text.length > LENGTHS.most) return [];
  const shorter = Array.from(text.slice(1), (_letter, at) => text.slice(0, at + 1) + text.slice(at + 2));
  return [`~${text.replace(/(?:(.)\1ing|ing|e|s)$/, "$1")}`, text, ...shorter];
}

/** Finds Sneak for `Sneek` and Haggling for `Haggle`, in a time that does not grow with the list. */
export function nearMissesAmong<Thing extends { name: string }>(things: readonly Thing[]) {
  let byShape: Map<string, Thing> | undefined;
  return (name: string): Thing | undefined => {
    byShape ??= new Map(things.toReversed().flatMap((thing) => shapesOf(thing.name).map((shape) => [shape, thing])));
    return shapesOf(name)
      .map((shape) => byShape?.get(shape))
      .find(Boolean);
  };
}
