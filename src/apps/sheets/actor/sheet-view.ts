import type { ActorHandler } from "./actor-handlers.ts";
import type { ActorView } from "./actor-view.ts";
import type { EffectDraft } from "./effects-view.ts";
import type { GearDraft } from "./gear-view.ts";
import type { HistoryFilter } from "./history-view.ts";
import type { SkillFilter } from "./skill-rows.ts";

/** What is typed, ticked and open on one sheet. None of it is saved. */
export interface SheetDraft extends SkillFilter, HistoryFilter, EffectDraft, GearDraft {
  tab: string;
  editing: boolean;
}

export type SheetView = ActorView & SheetDraft;
export type SheetHandler = ActorHandler | "edit" | "showRewards" | "more" | "addEffect" | "addGear" | "pay";
