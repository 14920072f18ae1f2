import { learn, waiverFor } from "../../actions/purchases.ts";
import { foldName } from "../../formats/names.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { reasonAgainst, unwrap } from "../../foundry/refusal.ts";
import { stableId } from "../../ledger/stable-id.ts";
import type { Library, LibrarySkill } from "../../library/library.ts";
import { isOwned } from "../../rules/prerequisites.ts";
import { type Basket, fillBasket, priceOfSkill, type Waiver } from "../../rules/purchase.ts";
import { accept, refuse, type Result } from "../../rules/result.ts";
import { keyOf, needsSubject, withSubject } from "../../rules/skill.ts";
import { withoutLinks } from "../../ui/descriptions.ts";
import { type Handlers, idOf } from "../../ui/handlers.ts";
import { type Button, type MenuOption, menuOptions, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { describePrice } from "../../ui/wording.ts";
import { fundsOf } from "../../world/actors.ts";
import { referenceTo } from "../../world/naming.ts";
import { ownedSkillsOf } from "../../world/skills.ts";

/** More rows than anyone scrolls through; a search finds the rest. */
const SHOWN = 200;

/** What is already typed and ticked when the picker opens. */
export interface PickerStart {
  search?: string;
  picked?: LibrarySkill[];
}

interface Draft {
  search: string;
  group: string;
  free: boolean;
}

interface SkillRow {
  key: string;
  name: string;
  description: string;
  picked: boolean;
  details: string;
  cost: number | string;
  /** Whether it asks for a subject, as `Language (any)` does. */
  family: boolean;
  subject: string;
  known: boolean;
  locked: string;
}

interface View extends Draft {
  rootId: string;
  groups: MenuOption[];
  rows: SkillRow[];
  more: number;
  empty: string;
  picks: { name: string; key: string }[];
  total: string;
  left: string;
  isEmpty: boolean;
  mayGrant: boolean;
  learn: Button<"learn">;
}
type Handler = "edit" | "pick" | "unpick" | "typeSubject" | "subject" | "learn";
export const PICKER_TEMPLATE = template<View, Handler>("apps/picker");

/** The library, with what each skill would cost this character or why it is out of reach. */
export class SkillPicker extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    position: { width: 600, height: 640 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
  };

  protected readonly template = PICKER_TEMPLATE;
  readonly #draft: Draft;
  protected readonly handlers: Handlers<Handler> = {
    edit: (field) => this.editDraft(this.#draft, field),
    pick: (box) => this.#choose(box.checked ? this.library.index.withKey(idOf(box)) : undefined, idOf(box)),
    unpick: (button) => this.#choose(undefined, idOf(button)),
    typeSubject: (field) => this.#typeSubject(idOf(field), field.value),
    subject: async (form) => {
      await this.#addSubject(idOf(form));
      (form as Element as HTMLFormElement).reset();
    },
    learn: () => this.#learn(),
  };
  readonly #skills: LibrarySkill[];
  #wanted: LibrarySkill[];
  /** By the key of a family, the subject that is typed in its row. Learn buys these too. */
  readonly #subjects = new Map<string, string>();

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly library: Library,
    { search = "", picked = [] }: PickerStart = {},
  ) {
    super({ id: `lok-picker-${stableId(actor.uuid, search, ...picked.map(({ system }) => system.key))}` });
    this.#wanted = picked;
    this.#draft = { search, group: "", free: false };
    const { compare } = new Intl.Collator(game.i18n.lang);
    this.#skills = library.index.skills.sort((a, b) => compare(a.name, b.name));
  }

  override get title(): string {
    return t("LOK.Picker.Title", { name: referenceTo(this.actor).name });
  }

  get #waiver(): Waiver {
    return waiverFor(this.actor, this.#draft.free);
  }

  get #basket(): Basket<LibrarySkill> {
    return this.#basketOf(this.#wanted);
  }

  #basketOf(wanted: LibrarySkill[]): Basket<LibrarySkill> {
    return fillBasket(wanted, fundsOf(this.actor), ownedSkillsOf(this.actor), this.library.groups, this.#waiver);
  }

  #choose(skill: LibrarySkill | undefined, key: string): Promise<unknown> {
    this.#wanted = [...this.#basket.picks.filter(({ system }) => system.key !== key), ...(skill ? [skill] : [])];
    return this.render();
  }

  /** The member of a family for what is typed in its row. */
  #memberOf(familyKey: string): Result<LibrarySkill> {
    const family = this.library.index.withKey(familyKey);
    const subject = this.#subjects.get(familyKey) ?? "";
    const made = family && withSubject(family, subject);
    if (!made || !keyOf(subject) || needsSubject(made.name))
      return refuse("LOK.Refusal.NeedsSubject", { name: family?.name ?? "" });
    return accept(this.library.index.withKey(made.system.key) ?? made);
  }

  #typeSubject(familyKey: string, subject: string): Promise<unknown> {
    if (subject) this.#subjects.set(familyKey, subject);
    else this.#subjects.delete(familyKey);
    return this.render();
  }

  #addSubject(familyKey: string): Promise<unknown> {
    const member = unwrap(this.#memberOf(familyKey));
    unwrap(priceOfSkill(member, this.#basket.buyer, this.library.groups, this.#waiver), member.name);
    this.#subjects.delete(familyKey);
    return this.#choose(member, member.system.key);
  }

  /** In order, since one pick may unlock the next. After a refusal the rest stay picked. */
  async #learn(): Promise<void> {
    for (const [familyKey, subject] of this.#subjects) if (subject.trim()) await this.#addSubject(familyKey);
    for (const skill of this.#basket.picks) await learn(this.actor, skill, this.library, { free: this.#draft.free });
    await this.close();
  }

  #row(skill: LibrarySkill, { picks, buyer }: Basket<LibrarySkill>): SkillRow {
    const { name, type, system } = skill;
    const { key, start = null, cost, group, description } = system;
    const number = type === "skill" ? `${start}%` : start === null ? t(`LOK.Picker.Kind.${type}`) : signed(start);
    const picked = picks.includes(skill);
    return {
      key,
      name,
      description: withoutLinks(description),
      picked,
      details: [number, group].filter(Boolean).join(" · "),
      cost: cost ?? "–",
      family: needsSubject(name),
      subject: this.#subjects.get(key) ?? "",
      known: !picked && isOwned(key, buyer.keys),
      locked: picked ? "" : reasonAgainst(priceOfSkill(skill, buyer, this.library.groups, this.#waiver)),
    };
  }

  protected view(): View {
    const basket = this.#basket;
    const search = foldName(this.#draft.search);
    const found = this.#skills.filter(
      ({ name, system: { group } }) =>
        [group, name, ""].includes(this.#draft.group) && foldName(`${name} ${group}`).includes(search),
    );
    const { points } = fundsOf(this.actor);
    const typed = Array.from(this.#subjects.keys(), (key) => this.#memberOf(key)).flatMap((member) =>
      member.ok ? [member.value] : [],
    );
    const left = this.#basketOf([...this.#wanted, ...typed]).buyer.points;
    const isEmpty = !basket.picks.length && !typed.length;
    const groups = [...new Set(this.#skills.map(({ system }) => system.group))].filter(Boolean).sort();
    return {
      ...this.#draft,
      rootId: this.id,
      groups: menuOptions(
        [["", t("LOK.Picker.AllGroups")], ...groups.map((name) => [name, name] as const)],
        this.#draft.group,
      ),
      rows: found.slice(0, SHOWN).map((skill) => this.#row(skill, basket)),
      more: Math.max(0, found.length - SHOWN),
      empty: t(this.#skills.length ? "LOK.Picker.NoMatch" : "LOK.Picker.NoList"),
      picks: basket.picks.map(({ name, system }) => ({ name, key: system.key })),
      total: describePrice({ cp: points.cp - left.cp, esp: points.esp - left.esp, csp: 0 }),
      left: [...(points.cp ? [`${left.cp} ${t("LOK.Pool.cp")}`] : []), `${left.esp} ${t("LOK.Pool.esp")}`].join(" · "),
      isEmpty,
      mayGrant: game.user.isGM && this.actor.type === "character",
      learn: {
        click: "learn",
        label: t("LOK.Picker.Learn"),
        primary: true,
        locked: isEmpty ? t("LOK.Picker.PickFirst") : "",
      },
    };
  }
}
