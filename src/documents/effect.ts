import { idleGearOf } from "../world/gear.ts";

export class LokEffect extends ActiveEffect {
  /** An actor's gear that is stowed or used up gives no effect. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || idleGearOf(this) !== undefined;
  }
}
