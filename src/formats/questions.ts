// What a reader does where it would otherwise guess. It reads on with its suggestion, and the question stays open.
import type { Reason } from "../rules/result.ts";
import { excerpt } from "./names.ts";

/** The id of the choice that was made, by the id of its question. */
export type Answers = ReadonlyMap<string, string>;

export interface Choice {
  id: string;
  label: Reason;
}

export interface Doubt {
  /** A line of a stat block or a row of a list; null when it is about the whole text. */
  line: number | null;
  /** What is in doubt, as it was typed. */
  text: string;
  reason: Reason;
}

export interface Question extends Doubt {
  /** Made from its text and then its scope, and not from its line, so that an answer outlasts a correction elsewhere. */
  id: string;
  /** The first is the suggestion. */
  choices: [Choice, ...Choice[]];
  chosen: string;
  /** Whether nothing may be written until it is answered. */
  isOpen: boolean;
}

export function choice<Id extends string>(id: Id, code: Reason["code"], data?: Reason["data"]): Choice & { id: Id } {
  return { id, label: { code, data } };
}

export class Asker {
  readonly questions: Question[] = [];
  /** Whom or what the next questions are about. An answer holds only there. */
  scope = "";
  readonly #counts = new Map<string, number>();

  constructor(private readonly answers: Answers = new Map()) {}

  /** Gives the answer, or until then the first choice. One that is not `needed` has a safe default, and stops nothing. */
  ask<Option extends Choice>(doubt: Doubt, options: readonly Option[], { needed = true } = {}): Option {
    const { line, text, reason } = doubt;
    const subject = `${reason.code} ${text.slice(0, 200)} ${this.scope.slice(0, 250)}`;
    const count = (this.#counts.get(subject) ?? 0) + 1;
    this.#counts.set(subject, count);
    const id = `${count} ${subject}`;
    const given = this.answers.get(id);
    const answer = options.find((option) => option.id === given);
    const chosen = answer ?? (options[0] as Option);
    const choices = options.map((option) => ({ id: option.id, label: option.label })) as Question["choices"];
    this.questions.push({ line, text, reason, id, choices, chosen: chosen.id, isOpen: needed && !answer });
    return chosen;
  }
}

export function openAmong(questions: readonly Question[]): Question[] {
  return questions.filter(({ isOpen }) => isOpen);
}

/** With its place and its suggestion, for a macro's refusal or the command line. */
export function describeQuestion({ line, text, reason, choices }: Question, unit: "Line" | "Row"): Reason {
  const doubt: Reason = text ? { code: "LOK.Question.About", data: { text: excerpt(text), reason } } : reason;
  const placed: Reason =
    line === null ? doubt : { code: `LOK.Question.At${unit}`, data: { line: String(line), doubt } };
  return { code: "LOK.Question.Suggested", data: { question: placed, suggestion: choices[0].label } };
}
