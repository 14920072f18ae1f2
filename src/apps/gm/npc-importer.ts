import { createNpcs } from "../../actions/npcs.ts";
import { writeLevel } from "../../formats/numbers.ts";
import { type Npc, readStatLines } from "../../formats/stat-block/read.ts";
import { explain, t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/refusal.ts";
import { loadLibrary } from "../../library/library.ts";
import type { Skill } from "../../rules/skill.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";

interface NpcPreview {
  name: string;
  stats: string;
  unknown: string;
}

interface View {
  npcs: NpcPreview[];
  faults: string[];
  submit: Button<"create">;
}
type Handler = "paste" | "create";
export const NPCS_TEMPLATE = template<View, Handler>("apps/npcs");

function describeNpc({ name, hp, sp, skills, unknown }: Npc): NpcPreview {
  const stats = [
    ...(hp === null ? [] : [`${t("LOK.Pool.hp")} ${hp}`]),
    ...(sp === null ? [] : [`${t("LOK.Pool.sp")} ${sp}`]),
    ...skills.map(({ name: skill, type, system: { start = null } }) =>
      start === null ? skill : `${skill} ${writeLevel(start, type)}`,
    ),
  ];
  return { name, stats: stats.join(", "), unknown: unknown.join(", ") };
}

/** Many NPCs from pasted lines, previewed first. */
export class NpcImporter extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-npcs",
    position: { width: 540, height: 520 },
    window: { title: "LOK.Npcs.Title", icon: "fa-solid fa-people-group", resizable: true },
  };

  protected readonly template = NPCS_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    paste: ({ value }) => {
      this.#read = readStatLines(value, this.skills);
      return this.render();
    },
    create: () => this.#create(),
  };
  #read: ReturnType<typeof readStatLines> = { npcs: [], faults: [] };
  #writing = false;
  readonly #pasteId = foundry.utils.randomID();

  constructor(private readonly skills: Skill[]) {
    super();
  }

  static async show(): Promise<unknown> {
    const { index } = await loadLibrary();
    return new NpcImporter(index.skills).open();
  }

  async #create(): Promise<void> {
    if (this.#writing) return;
    const { npcs } = this.#read;
    this.#writing = true;
    await createNpcs(npcs, this.#pasteId).finally(() => (this.#writing = false));
    notify("info", t("LOK.Npcs.Done", { count: npcs.length }));
    await this.close();
  }

  protected view(): View {
    const { npcs, faults } = this.#read;
    const locked = faults.length ? t("LOK.Import.FixFirst") : npcs.length ? "" : t("LOK.Npcs.PasteFirst");
    return {
      npcs: npcs.map(describeNpc),
      faults: faults.map(({ line, reason }) => t("LOK.Npcs.Fault", { line, reason: explain(reason) })),
      submit: { click: "create", label: t("LOK.Npcs.Create"), primary: true, locked },
    };
  }
}
