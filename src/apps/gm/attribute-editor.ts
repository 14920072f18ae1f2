import { readAttributes, writeAttributes } from "../../formats/attributes.ts";
import { t } from "../../foundry/i18n.ts";
import { notify, reasonAgainst, unwrap } from "../../foundry/refusal.ts";
import { changeSetting, setting } from "../../foundry/settings.ts";
import type { Attribute } from "../../rules/attributes.ts";
import type { Result } from "../../rules/result.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { type Line, Lines } from "../../ui/lines.ts";
import { confirm } from "../../ui/prompts.ts";
import { watch } from "../../ui/refresh.ts";
import { template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { listedAttributes } from "../../world/attributes.ts";

interface View {
  lines: Line<"name" | "abbreviation">[];
  problem: string;
}
export const ATTRIBUTES_TEMPLATE = template<View, keyof AttributeEditor["handlers"]>("apps/attributes");

/** The world's list of attributes, a line for each. */
export class AttributeEditor extends LokWindow<View> {
  static override DEFAULT_OPTIONS = {
    id: "lok-attributes",
    position: { width: 400, height: 600 },
    window: { title: "LOK.Setting.attributes.Name", icon: "fa-solid fa-list", resizable: true },
  };

  protected readonly template = ATTRIBUTES_TEMPLATE;
  readonly #lines = new Lines({ name: "", abbreviation: "" }, listedAttributes());
  protected readonly handlers = {
    ...this.#lines.handlers,
    save: () => this.#save(),
  } satisfies Handlers<string>;
  /** The setting as it was when the lines were filled from it. */
  #base = setting("attributes");
  #baseLines = writeAttributes(listedAttributes());

  protected override get holdsWork(): boolean {
    const read = this.#read();
    return !read.ok || writeAttributes(read.value) !== this.#baseLines;
  }

  /** Shows another GM's list, unless this one has begun to edit. */
  protected override onWorldChange(): unknown {
    if (this.#base !== setting("attributes") && !this.holdsWork) {
      [this.#base, this.#baseLines] = [setting("attributes"), writeAttributes(listedAttributes())];
      this.#lines.fill(listedAttributes());
    }
    return this.render();
  }

  /** Blank unless someone else has saved a list since this one was begun. */
  #describeRival(): string {
    const names = listedAttributes().map(({ name }) => name);
    return this.#base === setting("attributes") ? "" : t("LOK.Attributes.Overtaken", { names });
  }

  async #save(): Promise<void> {
    const [text, rival] = [writeAttributes(unwrap(this.#read())), this.#describeRival()];
    if (rival && !(await confirm(this.title, t("LOK.Attributes.Replace", { rival }), this.matter))) return;
    // Another GM's list may land while this one is on its way, and is then replaced unasked.
    let crossed = "";
    this.#base = setting("attributes");
    const stopWatching = watch(
      () => setting("attributes") === text || (crossed = this.#describeRival() || crossed),
      [],
    );
    await changeSetting("attributes", text).finally(stopWatching);
    [this.#base, this.#baseLines] = [text, text];
    if (crossed) notify("warn", t("LOK.Attributes.Replaced", { rival: crossed }));
    // What was typed while it was being saved is still to be saved.
    else if (!this.holdsWork) await this.dismiss();
  }

  /** A line with no abbreviation takes the first three letters of its name. */
  #read(): Result<Attribute[]> {
    const attributes = this.#lines.filled.map(({ name, abbreviation }) => ({
      name,
      abbreviation: abbreviation.trim() || name.trim().slice(0, 3),
    }));
    return readAttributes(writeAttributes(attributes));
  }

  protected view(): View {
    return { lines: this.#lines.all, problem: reasonAgainst(this.#read()) || this.#describeRival() };
  }
}
