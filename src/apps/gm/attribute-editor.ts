import { readAttributes, writeAttributes } from "../../formats/attributes.ts";
import { reasonAgainst, unwrap } from "../../foundry/refusal.ts";
import { changeSetting } from "../../foundry/settings.ts";
import type { Attribute } from "../../rules/attributes.ts";
import type { Result } from "../../rules/result.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { type Line, Lines } from "../../ui/lines.ts";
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
    position: { width: 400, height: 480 },
    window: { title: "LOK.Setting.attributes.Name", icon: "fa-solid fa-list", resizable: true },
  };

  protected readonly template = ATTRIBUTES_TEMPLATE;
  readonly #lines = new Lines(this, { name: "", abbreviation: "" }, listedAttributes());
  protected readonly handlers = {
    ...this.#lines.handlers,
    save: async () => {
      await changeSetting("attributes", writeAttributes(unwrap(this.#read())));
      await this.close();
    },
  } satisfies Handlers<string>;

  /** A line with no abbreviation takes the first three letters of its name. */
  #read(): Result<Attribute[]> {
    const attributes = this.#lines.filled.map(({ name, abbreviation }) => ({
      name,
      abbreviation: abbreviation.trim() || name.trim().slice(0, 3),
    }));
    return readAttributes(writeAttributes(attributes));
  }

  protected view(): View {
    return { lines: this.#lines.all, problem: reasonAgainst(this.#read()) };
  }
}
