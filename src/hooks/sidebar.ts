import { runCommand } from "../chat/commands.ts";
import { t } from "../foundry/i18n.ts";
import { listen } from "../ui/handlers.ts";
import { buttonElement } from "../ui/markup.ts";

const TOOLS = ["party", "import", "characters", "npcs"] as const;

/** Puts the commands that open the GM's windows at the foot of the Actors tab. */
export function addSidebarTools(_app: unknown, element: HTMLElement): void {
  // The hook also fires for partial renders, which keep the footer.
  if (!game.user.isGM || element.querySelector(".lok-tools")) return;
  const row = Object.assign(document.createElement("div"), { className: "lok lok-tools" });
  for (const value of TOOLS)
    row.append(buttonElement({ value, textContent: t(`LOK.Sidebar.${value}`) }, { click: "run" }));
  listen(row, { run: ({ value }) => runCommand(`/lok ${value}`) });
  element.querySelector(".directory-footer")?.append(row);
}
