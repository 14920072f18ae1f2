// A reader's questions in a preview: what they show, and what their controls do.
import { excerpt } from "../../formats/names.ts";
import { openAmong, type Question } from "../../formats/questions.ts";
import { explain, t } from "../../foundry/i18n.ts";
import type { Button, MenuOption } from "../../ui/templates.ts";

/** A message, and the line of the text that its button goes to. With no line, it has no button. */
export interface Placed {
  line: number | null;
  place: string;
  text: string;
}

export interface QuestionView extends Placed {
  id: string;
  reason: string;
  isOpen: boolean;
  options: MenuOption[];
}

/** An open question has nothing chosen, so that choosing its suggestion is a change like any other. */
export function questionView(
  { id, text, reason, choices, chosen, isOpen }: Question,
  at: Omit<Placed, "text">,
): QuestionView {
  const waiting = { value: "?", label: t("LOK.Question.Waiting"), selected: true };
  const options = choices.map((each) => ({
    value: each.id,
    label: explain(each.label),
    selected: !isOpen && each.id === chosen,
  }));
  return {
    ...at,
    id,
    text: excerpt(text),
    reason: explain(
      isOpen ? { code: "LOK.Question.Suggested", data: { question: reason, suggestion: choices[0].label } } : reason,
    ),
    isOpen,
    options: isOpen ? [waiting, ...options] : options,
  };
}

export function acceptSuggestions(questions: readonly Question[], answers: Map<string, string>): void {
  for (const { id, chosen } of openAmong(questions)) answers.set(id, chosen);
}

/** It stays while there are answers, so that the focus has somewhere to be. */
export function acceptButton(questions: readonly Question[], hasAnswers: boolean): Button<"accept"> | undefined {
  const { length: count } = openAmong(questions);
  if (!count && !hasAnswers) return undefined;
  return { click: "accept", label: t("LOK.Question.Accept"), locked: count ? "" : t("LOK.Question.NoneOpen") };
}

/** Blank if there is no open question. */
export function describeOpen(questions: readonly Question[]): string {
  const { length: count } = openAmong(questions);
  return count ? t("LOK.Question.AnswerFirst", { count }) : "";
}

/** Selects a line of the window's text, and scrolls to it. */
export function goToLine(window: HTMLElement, line: number): void {
  const box = window.querySelector("textarea");
  if (!box) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 3;
}
