import type { ActorHandler } from "./actor-handlers.ts";
import type { ActorView } from "./actor-view.ts";
import type { SheetDraft } from "./sheet-draft.ts";

export type SheetView = ActorView & SheetDraft;
export type SheetHandler = ActorHandler | "edit" | "showRewards" | "more" | "addEffect" | "addGear" | "pay";
