import type { Envelope, ServerEvent } from "../common/protocol.ts";
import { isBusy, watchTimers } from "./activity.ts";
import { installGlobals } from "./api.ts";
import { buildDemo } from "./demo.ts";
import { receivePack } from "./documents/compendium.ts";
import { receiveOperation } from "./documents/receive.ts";
import { game, seat } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { receiveSetting } from "./settings.ts";
import { dispatch, setConnected } from "./socket.ts";
import { start, type Welcome } from "./start.ts";
import { regions } from "./table/screen.ts";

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

let welcome: (event: Welcome) => void;
const welcomed = new Promise<Welcome>((resolve) => (welcome = resolve));
/** What arrives while the seat starts is held until after `ready`. */
let backlog: Envelope[] | undefined = [];

function receive(json: string): void {
  const envelope = JSON.parse(json) as Envelope;
  if (envelope.type === "world") welcome(envelope);
  else if (backlog && envelope.replyTo === undefined) backlog.push(envelope);
  else dispatch(envelope, apply);
}

watchTimers();
installGlobals();
seat.host = window.parent.connectSeat(window.name, { receive, isBusy, buildDemo });
addEventListener("pagehide", () => seat.host.disconnect());

start(welcomed).then(
  () => {
    for (const envelope of backlog ?? []) dispatch(envelope, apply);
    backlog = undefined;
    seat.host.started();
  },
  (error: unknown) => seat.host.started(error),
);
