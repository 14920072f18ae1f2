// Cards that only tell, and show everyone the same.
import { addSampleCharacters, openManual } from "../../actions/first-run.ts";
import { openSkillImporter } from "../../apps/gm/open.ts";
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/refusal.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { CardView } from "../card-element.ts";

export function useCard({ system: { name, skill, description } }: ChatCard<"use">): CardView {
  return { template: "cards/use", view: () => ({ name, skill, description }), handlers: {} };
}

export function reportCard({ system: { title, rows } }: ChatCard<"report">): CardView {
  return { template: "cards/report", view: () => ({ title, rows }), handlers: {} };
}

async function addSamples(): Promise<void> {
  const count = await addSampleCharacters();
  notify("info", t(count ? "LOK.Welcome.Added" : "LOK.Welcome.AlreadyAdded", { count }));
}

export function welcomeCard(): CardView {
  const handlers = { import: openSkillImporter, samples: addSamples, manual: openManual };
  return { template: "cards/welcome", view: () => ({}), handlers };
}
