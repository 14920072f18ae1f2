import { AWARD_PRESETS, awardAll, awardPreset, type Preset } from "../../actions/awards.ts";
import { setDowntime } from "../../actions/downtime.ts";
import { postRecap } from "../../actions/recap.ts";
import { isCommon } from "../../actions/reports.ts";
import { ask } from "../../actions/requests.ts";
import { skillsOf } from "../../data/item-types.ts";
import { holdsHiddenModifier } from "../../formats/hidden-keyword.ts";
import { readInteger, writeLevel } from "../../formats/numbers.ts";
import { show } from "../../foundry/detached.ts";
import { t } from "../../foundry/i18n.ts";
import { reasonAgainst, Refusal, unwrap } from "../../foundry/refusal.ts";
import { changeSetting, setting } from "../../foundry/settings.ts";
import { typedEntries } from "../../foundry/typed-entries.ts";
import { PartlySaved } from "../../foundry/writes.ts";
import { type Library, loadLibrary } from "../../library/library.ts";
import { type Pool, POOLS } from "../../rules/changes.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { needsSubject, type Skill } from "../../rules/skill.ts";
import { labelOf, readIntegerField, readModifiersField } from "../../ui/fields.ts";
import { type Control, type Handlers, idOf } from "../../ui/handlers.ts";
import { type Button, type MenuOption, menuOptions, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { party } from "../../world/actors.ts";
import { describeMembers, findSkillAmong } from "../../world/skills.ts";

const THRESHOLDS = [25, 50, 75];

interface Draft {
  skill: string;
  threshold: string;
  modifiers: string;
  hidden: string;
  teachesNothing: boolean;
  blind: boolean;
  amount: string;
  pool: Pool;
  note: string;
  weeks: string;
}

interface MemberRow {
  id: string | null;
  name: string;
  included: boolean;
  numbers: (string | number)[];
  level: string;
  /** For each threshold, whether the character needs no roll. */
  common: boolean[];
}

interface View extends Draft {
  members: MemberRow[];
  found: string | undefined;
  problem: string;
  suggestions: string[];
  thresholds: MenuOption[];
  askButtons: Button<"askRest" | "askAll">[];
  presets: { id: Preset; label: string; amount: number; total: number }[];
  pools: MenuOption[];
  downtime: boolean;
  usesDowntime: boolean;
}
type Handler =
  | "edit"
  | "skill"
  | "include"
  | "sheet"
  | "askRest"
  | "askAll"
  | "preset"
  | "award"
  | "presetAmount"
  | "downtime"
  | "recap";
export const PARTY_TEMPLATE = template<View, Handler>("apps/party");

function thresholdsOffered(): number[] {
  return [...new Set([...THRESHOLDS, setting("commonKnowledge")])].sort((a, b) => a - b);
}

/** Blank for a character who lacks the skill. */
function describeLevel(actor: Actor.Implementation, skill: Skill): string {
  if (needsSubject(skill.name)) return describeMembers(actor, skill);
  const owned = actor.skill(skill.system.key);
  if (!owned) return "";
  return owned.system.level === null ? t("LOK.Who.Has") : writeLevel(owned.system.level, owned.type);
}

/** The GM's view of the whole party: pools, who knows what, requests and awards. */
export class PartyBoard extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-party",
    position: { width: 720, height: 560 },
    window: { title: "LOK.Party.Title", icon: "fa-solid fa-users", resizable: true },
  };

  protected readonly template = PARTY_TEMPLATE;
  readonly #draft: Draft = {
    skill: "",
    threshold: String(setting("commonKnowledge")),
    modifiers: "",
    hidden: "",
    teachesNothing: false,
    blind: false,
    amount: "",
    pool: "esp",
    note: "",
    weeks: "1",
  };
  protected readonly handlers: Handlers<Handler> = {
    edit: (field) => this.editDraft(this.#draft, field),
    skill: (field) => this.#typeSkill(field),
    include: (box) => {
      this.#leftOut[box.checked ? "delete" : "add"](idOf(box));
      return this.render();
    },
    sheet: (button) => show(game.actors.get(idOf(button))?.sheet),
    askRest: () => this.#ask(this.#rest),
    askAll: () => this.#ask(this.#chosen),
    preset: (button) => {
      const preset = button.value as Preset;
      const times = unwrap(this.#timesOf(preset), t("LOK.Party.Weeks"));
      const used = preset === "downtime" ? { note: "", weeks: "1" } : { note: "" };
      return this.#useUp(used, awardPreset(this.#chosen, preset, times, this.#draft.note.trim()));
    },
    award: () => {
      const amount = unwrap(readInteger(this.#draft.amount), t("LOK.Party.Amount"));
      return this.#useUp(
        { note: "", amount: "" },
        awardAll(this.#chosen, this.#draft.pool, amount, this.#draft.note.trim()),
      );
    },
    presetAmount: (field) => this.#savePreset(field),
    downtime: ({ checked }) => setDowntime(checked),
    recap: () => postRecap(party()),
  };
  readonly #leftOut = new Set<string>();
  #library: Library | undefined;
  #loadingLibrary: Promise<Library> | undefined;

  get #chosen(): Actor.Implementation[] {
    return party().filter(({ id }) => !this.#leftOut.has(id ?? ""));
  }

  /** The chosen one may have left the menu, if the setting has changed. */
  get #threshold(): number {
    return thresholdsOffered().find((value) => String(value) === this.#draft.threshold) ?? setting("commonKnowledge");
  }

  get #found(): Result<Skill> {
    return findSkillAmong(party(), this.#draft.skill, this.#library?.index);
  }

  get #skill(): Skill | undefined {
    const found = this.#found;
    return found.ok ? found.value : undefined;
  }

  /** Those who have to roll even for a common task. */
  get #rest(): Actor.Implementation[] {
    const skill = this.#skill;
    return this.#chosen.filter((actor) => !skill || !isCommon(actor, skill, this.#threshold));
  }

  /** The library is fetched at the first keystroke, since a listed skill's whole name beats an owned one's beginning. */
  async #typeSkill(field: Control): Promise<void> {
    await this.editDraft(this.#draft, field);
    if (this.#library) return;
    this.#loadingLibrary ??= loadLibrary().finally(() => (this.#loadingLibrary = undefined));
    this.#library = await this.#loadingLibrary;
    await this.render();
  }

  #ask(actors: Actor.Implementation[]): Promise<unknown> {
    const { modifiers, hidden, teachesNothing, blind } = this.#draft;
    if (holdsHiddenModifier(modifiers)) throw new Refusal("LOK.Refusal.HiddenInOpen");
    const asking = ask(actors, unwrap(this.#found), {
      modifiers: readModifiersField(modifiers, t("LOK.Roll.Modifiers")),
      hidden: readModifiersField(hidden, t("LOK.Roll.Hidden")),
      learning: !teachesNothing,
      mode: blind ? "blind" : undefined,
    });
    return this.#useUp({ modifiers: "", hidden: "" }, asking);
  }

  /** Resets the fields that an action has used, so that they cannot ride along with the next. A refusal restores them. */
  async #useUp(reset: Partial<Draft>, action: Promise<unknown>): Promise<void> {
    const before = { ...this.#draft };
    Object.assign(this.#draft, reset);
    try {
      await Promise.all([action, this.render()]);
    } catch (error) {
      if (!(error instanceof PartlySaved)) Object.assign(this.#draft, before);
      await this.render();
      throw error;
    }
  }

  #timesOf(preset: Preset): Result<number> {
    const times = readInteger(preset === "downtime" ? this.#draft.weeks : "1");
    return !times.ok || times.value > 0 ? times : refuse("LOK.Refusal.NotPositive", { value: times.value });
  }

  #savePreset(field: Control): Promise<void> {
    const value = readIntegerField(field);
    if (value < 1) throw new Refusal("LOK.Refusal.NotPositive", { value }, labelOf(field));
    return changeSetting(AWARD_PRESETS[idOf(field) as Preset], value);
  }

  #member(actor: Actor.Implementation, skill: Skill | undefined, thresholds: number[]): MemberRow {
    const { id, name, system } = actor;
    const { hp, sp, esp, csp, cp, openRewards } = system;
    return {
      id,
      name,
      included: !this.#leftOut.has(id ?? ""),
      numbers: [`${hp.value}/${hp.max}`, `${sp.value}/${sp.max}`, esp, csp, cp, openRewards.length || "–"],
      level: (skill && describeLevel(actor, skill)) || "–",
      common: thresholds.map((threshold) => skill !== undefined && isCommon(actor, skill, threshold)),
    };
  }

  #askButtons(): View["askButtons"] {
    const unready = this.#draft.skill.trim() ? reasonAgainst(this.#found) : t("LOK.Party.TypeSkill");
    const rest = this.#rest.length;
    return [
      {
        click: "askRest",
        label: t("LOK.Party.AskRest"),
        primary: true,
        locked: unready || (rest ? "" : t("LOK.Party.NoRest")),
      },
      { click: "askAll", label: t("LOK.Party.AskAll"), locked: unready },
    ];
  }

  protected view(): View {
    const members = party();
    const skill = this.#skill;
    const thresholds = thresholdsOffered();
    const names = members
      .flatMap(skillsOf)
      .filter(({ type }) => type === "skill")
      .map(({ name }) => name);
    return {
      ...this.#draft,
      members: members.map((actor) => this.#member(actor, skill, thresholds)),
      found: skill?.name,
      problem: this.#draft.skill.trim() ? reasonAgainst(this.#found) : "",
      suggestions: [...new Set(names)].sort(),
      thresholds: menuOptions(
        thresholds.map((value) => [`${value}`, `${value}`]),
        String(this.#threshold),
      ),
      askButtons: this.#askButtons(),
      presets: typedEntries(AWARD_PRESETS).map(([id, key]) => {
        const times = this.#timesOf(id);
        const amount = setting(key);
        return { id, label: t(`LOK.Award.Preset.${id}`), amount, total: amount * (times.ok ? times.value : 1) };
      }),
      pools: menuOptions(
        POOLS.map((pool) => [pool, t(`LOK.Pool.${pool}`)]),
        this.#draft.pool,
      ),
      downtime: setting("downtime"),
      usesDowntime: setting("spending") === "downtime",
    };
  }
}
