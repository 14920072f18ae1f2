import { button, type Child, el, iconButton } from "../../common/dom.ts";
import { getProperty } from "../../common/objects.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas, game } from "../globals.ts";
import { createCombat } from "./combat-tracker.ts";

const selected = new Set<string>();

function ownTokens(): TokenDocument[] {
  return game.scenes.active?.tokens.filter((token) => token.isOwner) ?? [];
}

function syncSelection(): void {
  canvas.tokens.controlled = ownTokens()
    .filter(({ id }) => selected.has(id))
    .map((document) => ({ id: document.id, name: document.name, document, actor: document.actor }));
}

/** A click selects or releases one token. With Shift, the other selected tokens stay selected. */
function select(token: TokenDocument, event: Event): void {
  const wasSelected = selected.delete(token.id);
  if (!(event as MouseEvent).shiftKey) selected.clear();
  if (!wasSelected) selected.add(token.id);
  syncSelection();
  for (const tile of document.querySelectorAll<HTMLElement>("[data-token-id]")) {
    tile
      .querySelector("[aria-pressed]")
      ?.setAttribute("aria-pressed", String(selected.has(tile.dataset.tokenId ?? "")));
  }
}

export async function addToCombat(tokens: TokenDocument[]): Promise<void> {
  const combat = game.combat ?? (await createCombat());
  const data = tokens.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

function bar(actor: Actor, attribute: string | undefined): Child {
  const resource = getProperty(actor.system, attribute ?? "") as { value: number; max: number } | undefined;
  if (!attribute || !resource) return undefined;
  const [label, value, max] = [attribute.toUpperCase(), String(resource.value), String(resource.max)];
  return el(
    "div",
    { class: "token-bar" },
    el("meter", { value, max, "aria-label": label }),
    `${label} ${value}/${max}`,
  );
}

function tokenTile(token: TokenDocument): HTMLElement {
  const { actor, id, name, hidden } = token;
  const tile = el("li", { class: `token ${hidden ? "hide" : ""}`, "data-token-id": id });
  tile.append(el("img", { src: actor?.img ?? "icons/svg/mystery-man.svg", alt: "" }));
  if (!actor?.isOwner) return (tile.append(el("span", { class: "token-label" }, name)), tile);

  const { isGM } = game.user;
  const fighting = game.combat?.combatants.some(({ tokenId }) => tokenId === id);
  const pressed = { class: "token-label", "aria-label": `Select ${name}`, "aria-pressed": String(selected.has(id)) };
  const controls = el(
    "div",
    { class: "token-controls" },
    iconButton(`Open ${name}`, "user", () => actor.sheet?.render({ force: true }), "inline-control"),
    isGM &&
      !fighting &&
      iconButton(`Add ${name} to combat`, "shield-halved", () => addToCombat([token]), "inline-control"),
    isGM &&
      iconButton(
        `${hidden ? "Show" : "Hide"} token`,
        "eye-slash",
        () => token.update({ hidden: !hidden }),
        "inline-control",
      ),
  );
  const { primaryTokenAttribute, secondaryTokenAttribute } = game.system;
  const bars = el("div", {}, bar(actor, primaryTokenAttribute), bar(actor, secondaryTokenAttribute));
  tile.append(
    button(name, (event) => select(token, event), pressed),
    bars,
    controls,
  );
  return tile;
}

export function tokenStrip(): Child[] {
  syncSelection();
  return game.scenes.active?.tokens.filter(({ hidden }) => !hidden || game.user.isGM).map(tokenTile) ?? [];
}
