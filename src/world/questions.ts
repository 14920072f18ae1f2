// A reader's open questions, where there is no window to ask them in.
import { describeQuestion, openAmong, type Question } from "../formats/questions.ts";
import { explain } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";

const QUESTIONS_QUOTED = 20;

export function refuseOpen(questions: readonly Question[], unit: "Line" | "Row"): void {
  const open = openAmong(questions);
  const listed = open.slice(0, QUESTIONS_QUOTED).map((question) => explain(describeQuestion(question, unit)));
  if (open.length) throw new Refusal("LOK.Question.Refused", { count: open.length, questions: listed.join("\n") });
}
