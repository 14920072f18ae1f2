// What a person does in Foundry's own interface, between two gestures on ours. None of it may change what an earlier
// gesture meant, however long that has to wait.

const tokenButtons = ({ document }) => [...document.querySelectorAll("#tokens .token-label")];

/** Each is given the person's window. */
export const ASIDES = {
  "another mode": ({ game: { settings } }) =>
    settings.set("core", "messageMode", settings.get("core", "messageMode") === "public" ? "gm" : "public"),
  "another target": ({ name, game }) =>
    playground.target(name, ...(game.user.targets.size ? [] : [game.scenes.active.tokens.contents.at(-1).id])),
  "another token": (seat) =>
    tokenButtons(seat)
      .findLast(({ ariaPressed }) => ariaPressed === "false")
      ?.click(),
  "a command": ({ game, ui }) => ui.chat.processMessage(game.user.isGM ? "/lok rest" : "/lok pay 1 gold @Maglosh"),
};

/** The mode is a setting, which is restored with the world. */
export function undoAsides(seat) {
  playground.target(seat.name);
  for (const button of tokenButtons(seat)) if (button.ariaPressed === "true") button.click();
}
