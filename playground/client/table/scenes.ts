import { button, type Child, el, iconButton } from "../../common/dom.ts";
import type { Scene } from "../documents/token.ts";
import { game } from "../globals.ts";

function sceneItem(scene: Scene): HTMLElement {
  const view = button(scene.name, () => scene.view(), { "aria-pressed": String(scene === game.scenes.current) });
  const activate = !scene.active && iconButton(`Activate ${scene.name}`, "bullseye", () => scene.activate());
  return el("li", {}, view, activate);
}

/** A GM looks at a scene, or takes everyone there. With one scene there is nothing to choose. */
export function sceneNavigation(): Child[] {
  const scenes = game.user.isGM ? game.scenes.filter(({ navigation }) => navigation) : [];
  return scenes.length > 1 ? scenes.map(sceneItem) : [];
}
