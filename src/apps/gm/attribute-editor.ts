import { readAttributes, writeAttributes } from "../../formats/attributes.ts";
import { reasonAgainst, unwrap } from "../../foundry/refusal.ts";
import { changeSetting } from "../../foundry/settings.ts";
import type { Attribute } from "../../rules/attributes.ts";
import type { Result } from "../../rules/result.ts";
import { draftOf, type Handlers, idOf } from "../../ui/handlers.ts";
import { template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { listedAttributes } from "../../world/attributes.ts";

interface Line {
  id: string;
  name: string;
  abbreviation: string;
}

interface View {
  lines: Line[];
  problem: string;
}
type Handler = "line" | "remove" | "save";
export const ATTRIBUTES_TEMPLATE = template<View, Handler>("apps/attributes");

function lineOf(name = "", abbreviation = ""): Line {
  return { id: foundry.utils.randomID(), name, abbreviation };
}

function isBlank({ name, abbreviation }: Line): boolean {
  return !name.trim() && !abbreviation.trim();
}

/** The world's list of attributes, a line for each. One blank line always waits at the end. */
export class AttributeEditor extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-attributes",
    position: { width: 400, height: 480 },
    window: { title: "LOK.Setting.attributes.Name", icon: "fa-solid fa-list", resizable: true },
  };

  protected readonly template = ATTRIBUTES_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    line: (field) =>
      this.#change(this.#lines.map((line) => (line.id === idOf(field) ? { ...line, ...draftOf(field) } : line))),
    remove: (button) => this.#change(this.#lines.filter(({ id }) => id !== idOf(button))),
    save: async () => {
      await changeSetting("attributes", writeAttributes(unwrap(this.#read())));
      await this.close();
    },
  };
  #lines = [...listedAttributes().map(({ name, abbreviation }) => lineOf(name, abbreviation)), lineOf()];

  #change(lines: Line[]): Promise<unknown> {
    const last = lines.at(-1);
    this.#lines = last && isBlank(last) ? lines : [...lines, lineOf()];
    return this.render();
  }

  /** A line with no abbreviation takes the first three letters of its name. */
  #read(): Result<Attribute[]> {
    const lines = this.#lines.filter((line) => !isBlank(line));
    return readAttributes(
      writeAttributes(
        lines.map(({ name, abbreviation }) => ({ name, abbreviation: abbreviation.trim() || name.trim().slice(0, 3) })),
      ),
    );
  }

  protected view(): View {
    return { lines: this.#lines, problem: reasonAgainst(this.#read()) };
  }
}
