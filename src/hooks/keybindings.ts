import { PartyBoard } from "../apps/gm/party-board.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { TranslationKey } from "../rules/translation-key.ts";

export function registerKeybindings(): void {
  game.keybindings.register(SYSTEM_ID, "partyBoard", {
    name: "LOK.Party.Open" satisfies TranslationKey,
    editable: [{ key: "KeyP" }],
    restricted: true,
    onDown: () => {
      void showRefusals(() => new PartyBoard().open());
      return true;
    },
  });
}
