import { t } from "../foundry/i18n.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";
import { audienceOfList, currentMode, gmsAndOwners } from "../world/audiences.ts";
import type { ChatCard } from "../world/cards.ts";
import { mentionOf } from "../world/naming.ts";
import { requirePercentage, type Trait } from "../world/traits.ts";
import { checkedModifiers } from "./arguments.ts";
import { setHiddenModifiers } from "./hidden-modifiers.ts";
import { postCardWith } from "./post-card.ts";
import type { RollCard } from "./rolls/post.ts";
import { roll } from "./rolls/roll.ts";

type Mode = ChatCard<"request">["system"]["mode"];

export interface RequestOptions {
  modifiers?: Modifier[];
  hidden?: Modifier[];
  learning?: boolean;
  mode?: Mode | undefined;
  note?: string;
}

/** The mode of a request when the GM names none. It follows the GM's own message mode. */
function defaultMode(): Mode {
  const mode = currentMode();
  if (mode === "blind") return mode;
  return mode === "gm" || mode === "self" ? "gm" : "public";
}

/** Asks several characters to roll one percentage skill or attribute, or against one number. */
export async function ask(
  actors: readonly Actor.Implementation[],
  what: Trait | number,
  question: RequestOptions,
): Promise<ChatCard<"request">> {
  requireGM();
  const { modifiers = [], hidden = [], learning = true, mode = defaultMode(), note = "" } = question;
  if (!actors.length) throw new Refusal("LOK.Refusal.Nobody");
  if (typeof what !== "number") requirePercentage(what);
  const subject =
    typeof what === "number"
      ? { key: "", skill: t("LOK.Roll.Unlearned"), level: what }
      : { key: what.system.key, skill: what.name, level: null };
  const rows = actors.map(mentionOf);
  const audience = mode === "public" ? audienceOfList(rows) : gmsAndOwners(actors);
  const id = foundry.utils.randomID();
  if (hidden.length) await setHiddenModifiers(id, hidden);
  return postCardWith(
    [],
    "request",
    { ...subject, modifiers: checkedModifiers(modifiers), learning, mode, note, rows },
    { id, audience },
  );
}

/** Rolls one row of a request, in the request's mode. `unlearned` is the GM's number for one who lacks the skill. */
export function answer(
  card: ChatCard<"request">,
  actor: Actor.Implementation,
  unlearned?: number,
): Promise<RollCard | undefined> {
  const { key, level, modifiers, learning, mode } = card.system;
  return roll(actor, unlearned ?? level ?? key, { modifiers, learning, messageMode: mode, answers: card });
}
