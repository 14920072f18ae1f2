import { t } from "../../foundry/i18n.ts";
import { notify, requireGM } from "../../foundry/refusal.ts";
import { changeSetting, setting } from "../../foundry/settings.ts";
import { EVERYONE } from "../../world/audiences.ts";
import { postCardWith } from "../post-card.ts";

export function describeDowntime(): string {
  return t(setting("downtime") ? "LOK.Party.DowntimeOn" : "LOK.Party.DowntimeOff");
}

/** Begins or ends downtime. Everyone who is connected gets a notice, and a card tells those who come later. */
export async function setDowntime(on: boolean): Promise<void> {
  requireGM();
  if (on === setting("downtime")) return notify("info", t(on ? "LOK.Party.AlreadyDowntime" : "LOK.Party.NotDowntime"));
  await changeSetting("downtime", on);
  const saved = { what: t("LOK.Unsaved.Downtime") };
  await postCardWith([saved], "report", { title: describeDowntime(), rows: [] }, { audience: EVERYONE });
}
