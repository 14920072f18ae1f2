import type { ServerEvent, ServerMessage } from "../common/protocol.ts";
import { isBusy, watchTimers } from "./activity.ts";
import { installGlobals } from "./api.ts";
import { buildDemo, openOwnSheet, playLine } from "./demo.ts";
import { receivePack } from "./documents/compendium.ts";
import { receiveOperation } from "./documents/receive.ts";
import { game, seat } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { receiveQuery } from "./queries.ts";
import { receiveSetting } from "./settings.ts";
import { dispatch, setConnected } from "./socket.ts";
import { start, type WorldEvent } from "./start.ts";
import { regions, showTab } from "./table/screen.ts";
import { setTargets } from "./table/targets.ts";

function apply(event: ServerEvent): unknown {
  switch (event.type) {
    case "modify":
      return receiveOperation(event.operation, event.userId);
    case "setting":
      return receiveSetting(event.key, event.value);
    case "packContents":
      return event.documents;
    case "pack":
      regions.compendium.render();
      return receivePack(event.collection, event.state);
    case "query":
      return receiveQuery(event);
    case "answer":
      return event;
    case "socket":
      return setConnected(event.connected);
    case "presence":
      return Hooks.callAll(
        "userConnected",
        Object.assign(game.users.get(event.userId) ?? {}, { active: event.active }),
        event.active,
      );
    default:
      throw new Error(`Unexpected "${event.type}" from the server.`);
  }
}

let resolveWorld: (event: WorldEvent) => void;
const worldReceived = new Promise<WorldEvent>((resolve) => (resolveWorld = resolve));
/** Messages that arrive while the seat is starting wait here until the `ready` hook has run. */
let backlog: ServerMessage[] | undefined = [];

function receive(json: string): void {
  const message = JSON.parse(json) as ServerMessage;
  if (message.type === "world") resolveWorld(message);
  else if (backlog && message.replyTo === undefined) backlog.push(message);
  else dispatch(message, apply);
}

watchTimers();
installGlobals();
seat.topPage = window.parent.connectSeat(window.name, {
  receive,
  isBusy,
  buildDemo,
  setTargets,
  openOwnSheet,
  playLine,
  showChat: () => showTab("chat"),
});
addEventListener("pagehide", () => seat.topPage.disconnect());

start(worldReceived).then(
  () => {
    for (const message of backlog ?? []) dispatch(message, apply);
    backlog = undefined;
    seat.topPage.started();
  },
  (error: unknown) => seat.topPage.started(error),
);
