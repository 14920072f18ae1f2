import { courseOf, roundsLeftOf } from "../world/conditions.ts";
import { idleGearOf } from "../world/gear.ts";

export class LokEffect extends ActiveEffect {
  /** An actor's gear that is stowed or used up gives no effect, and neither does a condition whose rounds are over. */
  override get isSuppressed(): boolean {
    const course = courseOf(this);
    return super.isSuppressed || idleGearOf(this) !== undefined || (course !== undefined && roundsLeftOf(course) < 0);
  }
}
