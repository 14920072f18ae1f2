import { addSampleCharacters, openManual } from "../../actions/first-run.ts";
import { openSkillImporter } from "../../apps/open.ts";
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/refusal.ts";
import { template } from "../../ui/templates.ts";
import { cardView, type CardView } from "../card-element.ts";

export const WELCOME_TEMPLATE = template<Record<never, never>, "import" | "samples" | "manual">("cards/welcome");

async function addSamples(): Promise<void> {
  const count = await addSampleCharacters();
  notify("info", t(count ? "LOK.Welcome.Added" : "LOK.Welcome.AlreadyAdded", { count }));
}

export function welcomeCard(): CardView {
  const handlers = { import: openSkillImporter, samples: addSamples, manual: openManual };
  return cardView(WELCOME_TEMPLATE, () => ({}), handlers);
}
