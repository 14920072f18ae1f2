import type { ActorSource } from "../data/actor-data.ts";
import { gearOf } from "../data/item-types.ts";
import { withoutSecrets } from "../formats/command/links.ts";
import type { StatBlock } from "../formats/stat-block/stat-block.ts";
import { usesMep } from "./actors.ts";
import { listedAttributes, scoreOf } from "./attributes.ts";
import { ownedSkillsOf } from "./skills.ts";

/** The biography's paragraphs. Its secrets are left out, since plain text could not keep them secret. */
function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  for (const block of body.querySelectorAll("p,br,li,div,td,th,h1,h2,h3,h4,h5,h6")) block.after("\n");
  return body.textContent.split("\n");
}

/** An actor as it is without effects. The GM's notes are left out, since the text is made to be shared. */
export function statBlockOf(actor: Actor.Implementation): StatBlock {
  const { hp, sp, mep, race, biography } = actor.toObject().system as ActorSource;
  return {
    name: actor.name,
    resources: { hp, sp, ...(usesMep(actor) && { mep }) },
    pools: actor.system.totals,
    attributes: Object.fromEntries(listedAttributes().map((each) => [each.abbreviation, scoreOf(actor, each).natural])),
    race,
    notes: paragraphsOf(withoutSecrets(biography)),
    gmNotes: [],
    skills: ownedSkillsOf(actor).map((skill) => ({ ...skill, system: { ...skill.system, start: skill.natural } })),
    gear: gearOf(actor).map((item) => ({
      name: item.name,
      system: { ...item.system._source, quantity: item.system.quantity },
    })),
  };
}
