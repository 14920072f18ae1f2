import { t } from "../../foundry/i18n.ts";
import { untypedHooks } from "../../foundry/v14.ts";
import { raisedWithin, type Resource } from "../../rules/changes.ts";
import { checkedNumber } from "../arguments.ts";
import { ownEntryId } from "../ledger-patches.ts";
import { withActor } from "../write-ledger.ts";
import { adjust } from "./adjustments.ts";

/** What a token's bar does: a hit, healing, or a total that is raised no higher than the maximum. */
export function changeBar(actor: Actor.Implementation, type: Resource, value: number, isDelta: boolean): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    const { system } = current;
    const [now, typed, note] = [system.numberAt(type), checkedNumber(Math.round(value)), t("LOK.History.Bar")];
    const total = raisedWithin(now, isDelta ? typed : typed - now, system[type].max);

    const path = `system.${type}.value`;
    const updates = { [path]: total };
    // A listener may alter the update, or cancel it.
    const change = { attribute: type, value, isDelta, isBar: true };
    if (!untypedHooks.call("modifyTokenAttribute", change, updates, current)) return;
    const { [path]: wanted = now, ...others } = updates;
    if (Object.keys(others).length) await current.update(others);

    const by = wanted === total ? typed : wanted - now;
    if (!isDelta) return adjust(current, ledger, { type }, { value: wanted, relative: false, note });
    const id = ownEntryId();
    if (by) await ledger.add({ id, cause: by < 0 ? "damage" : "heal", note, changes: [{ type, by }] });
  });
}
