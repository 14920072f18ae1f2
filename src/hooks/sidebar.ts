import { ActorImporter } from "../apps/gm/actor-importer.ts";
import { PartyBoard } from "../apps/gm/party-board.ts";
import { SkillImporter } from "../apps/gm/skill-importer.ts";
import { t } from "../foundry/i18n.ts";
import { typedEntries } from "../foundry/typed-entries.ts";
import { listen } from "../ui/handlers.ts";

const TOOLS = {
  party: () => new PartyBoard().open(),
  import: () => new SkillImporter().open(),
  characters: () => ActorImporter.show("character"),
  npcs: () => ActorImporter.show("npc"),
};

/** Puts the GM's windows at the foot of the Actors tab. */
export function registerSidebarHook(): void {
  Hooks.on("renderActorDirectory", (_app, element) => {
    // The hook also fires for partial renders, which keep the footer.
    if (!game.user.isGM || element.querySelector(".lok-tools")) return;
    const row = Object.assign(document.createElement("div"), { className: "lok lok-tools" });
    for (const [name] of typedEntries(TOOLS)) {
      const button = row.appendChild(document.createElement("button"));
      Object.assign(button, { type: "button", textContent: t(`LOK.Sidebar.${name}`) });
      button.dataset.click = name;
    }
    listen(row, TOOLS);
    element.querySelector(".directory-footer")?.append(row);
  });
}
