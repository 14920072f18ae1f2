import { decodeSkillList, MAX_BYTES } from "../../formats/skill-list/read.ts";
import { writeSkillList } from "../../formats/skill-list/write.ts";
import { t } from "../../foundry/i18n.ts";
import { unwrap } from "../../foundry/refusal.ts";
import {
  exportSkills,
  type ImportBaseline,
  type ImportPlan,
  loadBaseline,
  planImport,
  readPlan,
  writeImport,
} from "../../library/import.ts";
import { skillsInPack, STARTER_PACK } from "../../library/library.ts";
import type { Control, Handlers } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";

/** Rows listed under each heading of the preview. Its counts cover them all. */
const SHOWN = 200;

interface Section {
  label: string;
  lines: string[];
  more: number;
}

interface View {
  faults: string[];
  ignored: string;
  sections: Section[];
  progress: { step: number; steps: number } | undefined;
  done: string;
  blank: boolean;
  submit: Button<"import">;
}
type Handler = "paste" | "file" | "import" | "export" | "template";
export const IMPORT_TEMPLATE = template<View, Handler>("apps/import");

function download(text: string, name: string): void {
  // The byte-order mark makes spreadsheets read the file as UTF-8.
  foundry.utils.saveDataToFile(`\uFEFF${text.replace(/^\uFEFF/, "")}`, "text/csv", name);
}

function section(label: string, lines: string[]): Section[] {
  return lines.length ? [{ label, lines: lines.slice(0, SHOWN), more: Math.max(0, lines.length - SHOWN) }] : [];
}

/** Paste or choose a list, see what it would change, then write it. */
export class SkillImporter extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-import",
    position: { width: 600, height: 620 },
    window: { title: "LOK.Import.Title", icon: "fa-solid fa-file-import", resizable: true },
  };

  protected readonly template = IMPORT_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    paste: ({ value }) => this.#preview(value),
    file: (field) => this.#openFile(field),
    import: () => this.#import(),
    export: async () => download(await exportSkills(), "skills.csv"),
    template: async () => download(writeSkillList(await skillsInPack(STARTER_PACK)), "skills-template.csv"),
  };
  #text = "";
  #plan: ImportPlan | undefined;
  #progress: View["progress"];
  #done = "";

  /** Loaded once for many keystrokes, and again after anything in the world has changed. */
  #baseline: Promise<ImportBaseline> | undefined;

  protected override onWorldChange(): void {
    this.#baseline = undefined;
  }

  async #preview(text: string): Promise<unknown> {
    this.#text = text;
    const baseline = await (this.#baseline ??= loadBaseline());
    if (text !== this.#text) return undefined;
    this.#plan = text.trim() ? readPlan(text, baseline) : undefined;
    this.#done = "";
    return this.render();
  }

  async #openFile(field: Control): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    // One byte past the limit is enough for the refusal, however large the file.
    const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
    field.value = "";
    const text = unwrap(decodeSkillList(bytes), file.name);
    const box = this.element.querySelector("textarea");
    if (box) box.value = text;
    await this.#preview(text);
  }

  async #import(): Promise<void> {
    const show = (step: number, steps: number): Promise<unknown> => {
      this.#progress = { step, steps };
      return this.render();
    };
    try {
      await show(0, 1);
      // Planned afresh, in case another GM has changed the list since the preview.
      const { added, changed, unchanged } = await writeImport(await planImport(this.#text), show);
      this.#baseline = undefined;
      this.#plan = undefined;
      this.#done = t("LOK.Import.Done", { added, changed, unchanged });
    } finally {
      this.#progress = undefined;
      await this.render();
    }
  }

  #whyLocked(): string {
    const plan = this.#plan;
    if (this.#progress) return t("LOK.Import.Writing");
    if (!plan) return t("LOK.Import.PasteFirst");
    if (plan.faults.length) return t("LOK.Import.FixFirst");
    return plan.added.length + plan.changed.length ? "" : t("LOK.Import.NothingNew");
  }

  protected view(): View {
    const { added = [], changed = [], unchanged = [], faults = [], ignoredColumns = [] } = this.#plan ?? {};
    const changes = changed.map(({ skill, columns }) => `${skill.name} (${columns.join(", ")})`);
    return {
      faults,
      ignored: ignoredColumns.join(", "),
      sections: [
        ...section(t("LOK.Import.Changed", { count: changed.length }), changes),
        ...section(
          t("LOK.Import.Added", { count: added.length }),
          added.map(({ name }) => name),
        ),
        ...section(
          t("LOK.Import.Unchanged", { count: unchanged.length }),
          unchanged.map(({ name }) => name),
        ),
      ],
      progress: this.#progress,
      done: this.#done,
      blank: !this.#plan && !this.#done,
      submit: { click: "import", label: t("LOK.Import.Import"), primary: true, locked: this.#whyLocked() },
    };
  }
}
