import { type Child, el, iconButton, withoutEmpty } from "../../common/dom.ts";
import { coalesced } from "../activity.ts";
import { showTooltipsIn } from "../apps/tooltips.ts";
import { writeListeners } from "../documents/receive.ts";
import { game, seat } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { notificationList } from "../notifications.ts";
import { strict } from "../strict.ts";
import { chat, chatPanel, drawEarlier, restoreScroll, showMessageWrite } from "./chat-log.ts";
import { bindCombatantMenu, combatTracker } from "./combat-tracker.ts";
import { actorDirectory, compendiumDirectory, itemDirectory } from "./directories.ts";
import { hotbarSlots } from "./hotbar.ts";
import { sceneNavigation } from "./scenes.ts";
import { settingsPanel } from "./settings-panel.ts";
import { setTargets, targetIds } from "./targets.ts";
import { acceptActors, mayChangeTokens, redrawToken, releaseTokens, tokenStrip } from "./tokens.ts";

const TABS = [
  ["chat", "Chat", "comments"],
  ["combat", "Combat", "shield-halved"],
  ["actors", "Actors", "users"],
  ["items", "Items", "suitcase"],
  ["compendium", "Compendia", "book"],
  ["settings", "Settings", "gears"],
] as const;

/** Foundry redraws a directory when one of these fields changes. A change under `system` does not redraw it. */
const DIRECTORY_KEYS = ["name", "img", "ownership", "sort", "folder"];

/** A part of the screen that is redrawn in full. Several calls to `render` in one task redraw it once. */
function region(
  element: HTMLElement,
  draw: () => Child[],
  hook?: string,
): { element: HTMLElement; render: () => void } {
  const render = coalesced(() => {
    if (!element.isConnected) return;
    element.replaceChildren(...withoutEmpty(draw()));
    if (hook) Hooks.callAll(hook, app, element, {}, {});
  });
  const app = {
    element,
    render,
    get viewed() {
      return game.combat;
    },
  };
  return strict(app, `ui.${element.id}`);
}

const panel = (id: string): HTMLElement =>
  el("div", { id, class: "tab sidebar-tab", role: "tabpanel", "aria-labelledby": `tab-${id}` });

export const regions = {
  combat: region(panel("combat"), combatTracker, "renderCombatTracker"),
  actors: region(panel("actors"), actorDirectory, "renderActorDirectory"),
  items: region(panel("items"), itemDirectory, "renderItemDirectory"),
  compendium: region(panel("compendium"), compendiumDirectory),
  settings: region(panel("settings"), settingsPanel),
  scenes: region(el("ul", { id: "scenes", class: "plain", "aria-label": "Scenes" }), sceneNavigation),
  tokens: region(el("ul", { id: "tokens", class: "plain", "aria-label": "Tokens" }), tokenStrip),
  hotbar: region(el("div", { id: "hotbar", role: "group", "aria-label": "Hotbar" }), hotbarSlots),
};

export function showTab(shown: (typeof TABS)[number][0]): void {
  for (const [id] of TABS) {
    document.getElementById(id)?.toggleAttribute("hidden", id !== shown);
    document.getElementById(`tab-${id}`)?.setAttribute("aria-selected", String(id === shown));
  }
  if (shown === "settings") regions.settings.render();
  if (shown === "chat") restoreScroll();
  Hooks.callAll("changeSidebarTab", shown === "chat" ? chat : regions[shown]);
}

/** This sidebar never collapses. */
export const sidebar = strict({ expanded: true }, "ui.sidebar");

function drawSidebar(): HTMLElement {
  const tabs = TABS.map(([id, label, icon]) => {
    return Object.assign(
      iconButton(label, icon, () => showTab(id)),
      { id: `tab-${id}`, role: "tab" },
    );
  });
  const panels = TABS.map(([id]) => (id === "chat" ? panel(id) : regions[id].element));
  panels[0]?.append(...chatPanel());
  return el("div", { id: "sidebar" }, el("div", { id: "sidebar-tabs", role: "tablist" }, ...tabs), ...panels);
}

export async function showScreen(): Promise<void> {
  const table = el("div", { id: "table" }, regions.scenes.element, regions.tokens.element, regions.hotbar.element);
  document.body.prepend(el("div", { id: "interface" }, table, drawSidebar(), notificationList));
  table.classList.toggle("player", !game.user.isGM);
  showTab("chat");
  showTooltipsIn(document);
  bindCombatantMenu(regions.combat);
  acceptActors(table);
  seat.redrawToken = redrawToken;
  Hooks.on("targetToken", regions.tokens.render);
  Hooks.on("canvasReady", () => {
    setTargets([]);
    releaseTokens();
    for (const { render } of [regions.scenes, regions.tokens, regions.combat]) render();
  });
  for (const { render } of Object.values(regions)) render();

  writeListeners.push(({ action, documentName, data, pack, path }, documents) => {
    if (pack) return;
    if (documentName === "ChatMessage") return showMessageWrite(action, documents);
    if (documentName === "User" || documentName === "Macro") return regions.hotbar.render();
    setTargets(targetIds());
    const tokenId =
      path[1]?.[0] === "Token" && !data.some((changes) => "ownership" in changes) ? path[1][1] : undefined;
    if (tokenId) redrawToken(tokenId);
    else if (mayChangeTokens(path[0] ? [path[0]] : documents.map(({ id }) => [documentName, id])))
      regions.tokens.render();
    if (documentName === "Scene") regions.scenes.render();
    if (documentName.startsWith("Combat")) regions.combat.render();
    const relisted = action !== "update" || data.some((changes) => DIRECTORY_KEYS.some((key) => key in changes));
    if (documentName === "Actor" && relisted) regions.actors.render();
    if (path.length === 0 && ["Item", "Folder"].includes(documentName)) regions.items.render();
  });
  await drawEarlier();
  await chat.scrollBottom();
}
