import { setFoughtThisRound } from "../actions/fights/round-marks.ts";
import { RollDialog } from "../apps/dialogs/roll-dialog.ts";
import { skillsOf } from "../data/item-types.ts";
import { writeLevel } from "../formats/numbers.ts";
import { named, t } from "../foundry/i18n.ts";
import { type MenuEntry, untypedHooks } from "../foundry/v14.ts";
import { actInTurn } from "../ui/controls/turns.ts";
import { type Control, idOf, opensWindow, wantsModifiers } from "../ui/handlers.ts";
import { liveElement, liveView } from "../ui/live-element.ts";
import { type Button, template } from "../ui/templates.ts";
import { actorAt, learnsByUse } from "../world/actors.ts";
import { fightersThisRound } from "../world/combatants.ts";
import { requireOwnedActor } from "../world/ownership.ts";
import { requireSkill } from "../world/skills.ts";
import { baseActorSubject } from "../world/subjects.ts";

/** A row of the tracker whose round this user may mark. */
interface Fighter {
  combat: Combat.Stored;
  actor: Actor.Implementation;
  name: string;
}

function fighterIn(row: HTMLElement, combat: Combat.Stored | null): Fighter | undefined {
  if (!game.user.isGM || !combat?.round) return undefined;
  const { actor, name } = combat.combatants.get(row.dataset.combatantId ?? "") ?? {};
  return actor && learnsByUse(actor) ? { combat, actor, name: name ?? actor.name } : undefined;
}

export const FOUGHT_TEMPLATE = template<{ id: string; label: string; involved: boolean; isThere: boolean }, "fought">(
  "sidebar/fought",
);
export const STRIKES_TEMPLATE = template<{ strikes: Button<"strike">[] }, "strike">("sidebar/strikes");

/** Foundry draws the tracker again whenever a mark changes. */
function toggleFor({ combat, actor, name }: Fighter, involved: boolean): HTMLElement {
  const [id, label] = [actor.uuid, t("LOK.Round.Involved", { name })];
  const fought = (): Promise<unknown> => setFoughtThisRound(combat, actor, !involved);
  const view = liveView(FOUGHT_TEMPLATE, () => ({ id, label, involved, isThere: Boolean(actorAt(id)) }), { fought });
  return liveElement(view, [id, baseActorSubject(id)]);
}

function strikeButtons(uuid: string): Button<"strike">[] {
  const actor = actorAt(uuid);
  const strikes = actor?.isOwner ? skillsOf(actor).filter(({ system }) => system.stored.use === "strike") : [];
  return strikes.map(({ key, name, type, system: { level } }) => ({
    click: "strike",
    id: uuid,
    value: key,
    label: level === null ? name : named(name, writeLevel(level, type)),
  }));
}

function hasLevel(button: Control): boolean {
  return typeof actorAt(idOf(button))?.skill(button.value)?.system.level === "number";
}

function strike(button: Control, event: Event): Promise<unknown> {
  const actor = requireOwnedActor(idOf(button));
  const skill = requireSkill(actor, button.value);
  return wantsModifiers(event) && skill.system.level !== null
    ? new RollDialog(actor, skill).open()
    : actor.rollSkill(skill.key);
}

/** A combatant's strikes, for its row in the tracker. */
function strikesBar({ uuid }: Actor.Implementation): HTMLElement {
  const view = liveView(STRIKES_TEMPLATE, () => ({ strikes: strikeButtons(uuid) }), {
    strike: opensWindow(strike, (button, event) => wantsModifiers(event) && hasLevel(button)),
  });
  return liveElement(view, [uuid, baseActorSubject(uuid)]);
}

/** Ours in each tracker, by what they show. Foundry draws its rows anew at every change, and a busy button must stay so. */
const placed = new WeakMap<HTMLElement, Map<string, HTMLElement>>();

function addControls(element: HTMLElement, combat: Combat.Stored | null): void {
  const [before, now] = [placed.get(element), new Map<string, HTMLElement>()];
  placed.set(element, now);
  for (const old of before?.values() ?? []) old.remove();
  const keep = (key: string, make: () => HTMLElement): HTMLElement => {
    const control = before?.get(key) ?? make();
    now.set(key, control);
    return control;
  };
  if (!combat) return;
  const fought = fightersThisRound(combat);
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const { actor, uuid } = combat.combatants.get(row.dataset.combatantId ?? "") ?? {};
    const controls = row.querySelector(".combatant-controls");
    if (!actor || !controls) continue;
    const [key, fighter, involved] = [`${uuid} ${actor.uuid}`, fighterIn(row, combat), fought.has(actor.uuid)];
    if (fighter) controls.prepend(keep(`${key} ${fighter.name} ${involved}`, () => toggleFor(fighter, involved)));
    controls.after(keep(key, () => strikesBar(actor)));
  }
}

function addMenuEntries(tracker: { viewed: Combat.Stored | null }, menu: MenuEntry[]): void {
  const entryFor = (involved: boolean): MenuEntry => ({
    label: involved ? "LOK.Menu.Fought" : "LOK.Menu.DidNotFight",
    icon: "fa-solid fa-hand-fist",
    visible: (row) => {
      const fighter = fighterIn(row, tracker.viewed);
      return fighter !== undefined && fightersThisRound(fighter.combat).has(fighter.actor.uuid) !== involved;
    },
    onClick: (_event, row) => {
      const fighter = fighterIn(row, tracker.viewed);
      const mark = (): unknown => fighter && setFoughtThisRound(fighter.combat, fighter.actor, involved);
      void actInTurn(mark);
    },
  });
  menu.push(entryFor(true), entryFor(false));
}

/** Gives owners a combatant's strikes, and the GM a switch and a menu line for whether it has fought this round. */
export function registerTrackerHooks(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => addControls(element, viewed as Combat.Stored | null));
  // Foundry's API pages name a `getCombatantContextOptions`, which never fires.
  untypedHooks().on("getCombatTrackerContextOptions", addMenuEntries);
}
