import { el } from "../common/dom.ts";
import { tokenDataOf } from "../common/embedded.ts";
import { OWNERSHIP_LEVELS, type ScriptedLine } from "../common/protocol.ts";
import type { Actor } from "./documents/actor.ts";
import type { TokenDocument } from "./documents/token.ts";
import { CONFIG, game } from "./globals.ts";
import { chat } from "./table/chat-log.ts";
import { setTargets } from "./table/targets.ts";
import { addToCombat } from "./table/tokens.ts";

const GAP = 6;

async function importAll(packName: string): Promise<Actor[]> {
  const pack = game.packs.get(`${game.system.id}.${packName}`);
  if (!pack) throw new Error(`The demo needs the compendium "${packName}".`);
  return Promise.all(
    pack.index.map(({ _id }) => game.actors.importFromCompendium(pack, _id as string, {}, { keepId: true })),
  );
}

/** Builds the demo world as a GM would, through the same Foundry API that the system uses. */
export async function buildDemo(): Promise<void> {
  const [party, npcs] = [await importAll("sample-characters"), await importAll("sample-npcs")];
  party.sort((a, b) => Number(b.name === "Maglosh") - Number(a.name === "Maglosh"));
  for (const actor of party) {
    const player = game.users.getName(actor.name === "Maglosh" ? "P1" : "P2");
    if (!player) continue;
    await actor.update({ ownership: { default: OWNERSHIP_LEVELS.OBSERVER, [player.id]: OWNERSHIP_LEVELS.OWNER } });
    if (!player.character) await player.update({ character: actor.id });
  }

  const goblin = npcs.find(({ name }) => name === "Goblin") ?? npcs[0];
  const tokens = [
    ...party.map((actor) => tokenDataOf(actor.toObject())),
    ...(goblin
      ? ["A", "B"].map((letter) => ({ ...tokenDataOf(goblin.toObject()), name: `${goblin.name} ${letter}` }))
      : []),
  ];
  await addToCombat((await game.scenes.active?.createEmbeddedDocuments("Token", tokens)) as TokenDocument[]);
  await CONFIG.Scene.documentClass.create({ name: "The road" });
}

/** Opens this user's character below the tokens. If it must lie over the sidebar, it leaves the latest cards in view. */
export async function openOwnSheet(): Promise<void> {
  const sheet = await game.user.character?.sheet?.render({ force: true });
  const [tokens, sidebar] = ["#tokens", "#sidebar"].map((id) => document.querySelector(id)?.getBoundingClientRect());
  if (!sheet || !tokens || !sidebar) return;
  const top = tokens.bottom + GAP;
  const isOverChat = sheet.element.getBoundingClientRect().right > sidebar.left;
  sheet.setPosition(isOverChat ? { top: 0, height: innerHeight / 2 } : { top, height: innerHeight - top - GAP });
}

export async function playLine({ line, target }: ScriptedLine): Promise<void> {
  if (target) setTargets(game.scenes.active?.tokens.filter(({ name }) => name === target).map(({ id }) => id) ?? []);
  await chat.processMessage(el("p", {}, line).outerHTML);
}
