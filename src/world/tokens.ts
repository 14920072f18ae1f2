// Which tokens stand for an actor.
import { chosen } from "./moment.ts";

/** An actor's tokens on one scene. For a base actor these include its unlinked tokens. */
function tokensOn(
  scene: Scene.Implementation | null | undefined,
  actor: Actor.Implementation,
): TokenDocument.Implementation[] {
  return actor.pack ? [] : (scene?.tokens.filter(({ actorId }) => actorId === actor.id) ?? []);
}

function tokensEverywhere(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => tokensOn(scene, actor));
}

/** An unlinked token's actor has its own token. Any other has those on the scene in view or, failing that, elsewhere. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const inView = tokensOn(canvas?.scene, actor);
  return inView.length ? inView : tokensEverywhere(actor);
}

/** The actors of a base actor's unlinked tokens, on every scene. */
export function tokenActorsOf(base: Actor.Implementation): Actor.Implementation[] {
  return base.token ? [] : tokensEverywhere(base).flatMap((token) => (!token.actorLink && token.actor) || []);
}

export function selectedActors(): Actor.Implementation[] {
  return chosen("selected");
}

/**
 * Who acts when a command or a macro names an NPC: its one selected token, or else its only token on the scene.
 * What its base actor loses, every later token would lose too.
 */
export function actorThatActs(actor: Actor.Implementation): Actor.Implementation {
  if (actor.token || actor.type !== "npc") return actor;
  const onScene = tokensOn(canvas?.scene, actor).flatMap((token) => token.actor ?? []);
  const selected = onScene.filter((candidate) => selectedActors().includes(candidate));
  const [only, ...others] = selected.length ? selected : onScene;
  return only?.isOwner && !others.length ? only : actor;
}

/** Whether a base NPC has several unlinked tokens on the scene, so that its name does not say which is meant. */
export function hasSeveralTokens(actor: Actor.Implementation): boolean {
  const tokens = actor.token ? [] : tokensOn(canvas?.scene, actor);
  return new Set(tokens.map((token) => token.actor)).size > 1 && tokens.some(({ actorLink }) => !actorLink);
}

/** The actors of the unlinked tokens on the scene in view. */
export function sceneTokenActors(): Actor.Implementation[] {
  return canvas?.scene?.tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []) ?? [];
}
