import { editsOf, unrecordedOn, type UpdateCounts, updateOwnedSkills } from "../../actions/edits/update-owned.ts";
import { t } from "../../foundry/i18n.ts";
import { showRefusals } from "../../foundry/refusal.ts";
import { WORLD_PACK } from "../../library/library.ts";
import { allOwners, loadWorldList, type OwnedCopies, ownedCopiesOf } from "../../library/owned-copies.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { LokItemSheet } from "../sheets/item-sheet.ts";

/** The changes that are listed. The counts cover them all. */
const SHOWN = 300;

interface View {
  maxima: boolean;
  summary: string;
  /** How many copies have a maximum that is not the list's, while those are not ticked. */
  ownMaxima: number;
  owners: { name: string; lines: string[] }[];
  more: number;
  leftAlone: string[];
  progress: { step: number; steps: number } | undefined;
  done: string;
  submit: Button<"update">;
}
type Handler = "edit" | "update";
export const OWNED_TEMPLATE = template<View, Handler>("apps/owned");

function nameOf({ name, token }: Actor.Implementation): string {
  return token ? t("LOK.Owned.Token", { name: token.name, scene: token.parent?.name ?? "" }) : name;
}

function whyLeftAlone({ actor, corrections, retyped }: OwnedCopies): string[] {
  const owner = nameOf(actor);
  return [
    ...retyped.map(({ name }) => t("LOK.Owned.Retyped", { owner, name })),
    ...corrections.flatMap(({ copy: { name }, takenName }) =>
      takenName ? [t("LOK.Owned.NameTaken", { owner, name, taken: takenName })] : [],
    ),
  ];
}

/** Shows how owned copies differ from the world's list, and updates them. */
export class OwnedUpdater extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-owned",
    position: { width: 560, height: 560 },
    window: { title: "LOK.Owned.Title", icon: "fa-solid fa-rotate", resizable: true },
  };

  protected readonly template = OWNED_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    edit: (field) => this.editDraft(this.#draft, field),
    update: () => this.#update(),
  };
  readonly #draft = { maxima: false };
  #copies: OwnedCopies[] = [];
  #progress: View["progress"];
  #done: UpdateCounts | undefined;

  override async open(): Promise<unknown> {
    await this.#compare();
    return super.open();
  }

  async #compare(): Promise<void> {
    const list = await loadWorldList();
    this.#copies = allOwners().map((actor) => ownedCopiesOf(actor, list));
  }

  /** Its own writes would have it compare every actor again after each one. */
  protected override async onWorldChange(): Promise<unknown> {
    if (this.#progress) return undefined;
    await showRefusals(() => this.#compare());
    return this.render();
  }

  async #update(): Promise<void> {
    const show = (step: number, steps: number): Promise<unknown> => {
      this.#progress = { step, steps };
      return this.render();
    };
    try {
      this.#done = undefined;
      await show(0, 1);
      this.#done = await updateOwnedSkills({ ...this.#draft }, show);
    } finally {
      this.#progress = undefined;
      // A listed skill's sheet counts the copies that differ, and Foundry does not know that it is stale.
      for (const app of foundry.applications.instances.values())
        if (app instanceof LokItemSheet && app.item.pack === WORLD_PACK) void app.render();
      await this.onWorldChange();
    }
  }

  #preview(): Pick<View, "summary" | "owners" | "more"> & { isDue: boolean } {
    const owners: View["owners"] = [];
    let [actors, skills, changes, isUnrecorded] = [0, 0, 0, false];
    for (const { actor, corrections } of this.#copies) {
      const edits = corrections.map((each) => editsOf(each, this.#draft.maxima)).filter(({ length }) => length);
      const entry = {
        id: "",
        cause: "edit" as const,
        note: "",
        changes: edits.flat().slice(0, Math.max(0, SHOWN - changes)),
      };
      if (entry.changes.length) owners.push({ name: nameOf(actor), lines: describeChanges(actor, entry) });
      if (edits.length) actors++;
      skills += edits.length;
      changes += edits.flat().length;
      isUnrecorded ||= unrecordedOn(actor).size > 0;
    }
    const idle = t(isUnrecorded ? "LOK.Owned.Unrecorded" : "LOK.Owned.NothingToDo");
    const summary = skills ? t("LOK.Owned.Summary", { skills, actors }) : idle;
    return { summary, owners, more: Math.max(0, changes - SHOWN), isDue: skills > 0 || isUnrecorded };
  }

  protected view(): View {
    const { maxima } = this.#draft;
    const progress = this.#progress;
    const { isDue = false, ...preview } = progress ? { summary: "", owners: [], more: 0 } : this.#preview();
    const corrections = this.#copies.flatMap((copies) => copies.corrections);
    const locked = progress ? t("LOK.Owned.Writing") : isDue ? "" : preview.summary;
    return {
      ...preview,
      maxima,
      ownMaxima: maxima || progress ? 0 : corrections.filter(({ fields }) => fields.includes("max")).length,
      leftAlone: this.#copies.flatMap(whyLeftAlone).slice(0, SHOWN),
      progress,
      done: this.#done ? t("LOK.Owned.Done", this.#done) : "",
      submit: { click: "update", label: t("LOK.Owned.Update"), primary: true, locked },
    };
  }
}
