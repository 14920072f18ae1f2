// Cards that only tell, and show everyone the same.
import { addSampleCharacters, openManual } from "../../actions/first-run.ts";
import { openSkillImporter } from "../../apps/gm/open.ts";
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/refusal.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { Face } from "../card-element.ts";

export function useFace({ system: { name, skill, description } }: ChatCard<"use">): Face {
  return { template: "cards/use", view: () => ({ name, skill, description }), controls: {} };
}

export function reportFace({ system: { title, rows } }: ChatCard<"report">): Face {
  return { template: "cards/report", view: () => ({ title, rows }), controls: {} };
}

async function addSamples(): Promise<void> {
  const count = await addSampleCharacters();
  notify("info", t(count ? "LOK.Welcome.Added" : "LOK.Welcome.AlreadyAdded", { count }));
}

export function welcomeFace(): Face {
  const controls = { import: openSkillImporter, samples: addSamples, manual: openManual };
  return { template: "cards/welcome", view: () => ({}), controls };
}
