import type { Manifest } from "../common/manifest.ts";
import type { Data } from "../common/objects.ts";
import type { QueryAnswer, QueryCall, SeatApi, ServerCall, ServerEvent, ServerMessage } from "../common/protocol.ts";
import { handleCall } from "./handle-call.ts";
import type { Store } from "./store.ts";
import { Wire } from "./wire.ts";

export const FAULTS = ["refuse", "repeat", "lose", "lose-reply"] as const;
export type Fault = (typeof FAULTS)[number];

/** Times are `performance.now()` on the top page. `answered` stays null for a write that never settles. */
export interface LoggedWrite {
  client: string;
  documentName: string;
  action: string;
  sent: number;
  answered: number | null;
  bytes: number;
}

export interface Connection {
  name: string;
  userId: string;
  seatApi: SeatApi;
  up: Wire;
  down: Wire;
}

/** Handles reads and writes one at a time, and tells every client about each write in that same order. */
export class Server {
  readonly log: LoggedWrite[] = [];
  readonly received = new Map<string, string[]>();
  readonly latencies = new Map<string, number>();
  readonly faults: { name: string; fault: Fault; documentName?: string }[] = [];
  readonly connections = new Map<string, Connection>();
  defaultLatency = 0;
  /** How many whole compendium documents have been sent to clients that asked for them. */
  fetched = 0;
  onWrite = (): void => {};
  #inFlight = 0;
  /** By a query's id, sends its answer to whoever asked. */
  readonly #askers = new Map<number, (answer: QueryAnswer) => void>();
  #lastQueryId = 0;

  constructor(
    public store: Store,
    readonly manifest: Manifest,
  ) {}

  get isBusy(): boolean {
    return this.#inFlight > 0 || [...this.connections.values()].some(({ seatApi }) => seatApi.isBusy());
  }

  connect(name: string, userId: string, seatApi: SeatApi): Connection {
    const previous = this.connections.get(name);
    if (previous) this.disconnect(previous);
    if (!this.#activeUserIds().includes(userId)) this.broadcast({ type: "presence", userId, active: true });
    const connection = { name, userId, seatApi, up: new Wire(), down: new Wire() };
    this.connections.set(name, connection);
    const packs = [...this.store.packs.keys()].map((collection) => this.store.packIndex(collection));
    const world = { ...this.store.snapshot(), packs };
    this.#sendTo(connection, { type: "world", userId, world, activeUserIds: this.#activeUserIds() });
    return connection;
  }

  disconnect(connection: Connection): void {
    const { name, userId } = connection;
    if (this.connections.get(name) !== connection) return;
    this.connections.delete(name);
    if (!this.#activeUserIds().includes(userId)) this.broadcast({ type: "presence", userId, active: false });
  }

  /** A call that has been sent still reaches the server, even if its client closes in the meantime. */
  send(connection: Connection, json: string): void {
    if (this.connections.get(connection.name) !== connection) return;
    const { id, call } = JSON.parse(json) as { id: number; call: ServerCall | QueryCall };
    if (call.type === "query" || call.type === "answer")
      return this.#transmit(connection, connection.up, () => this.#relay(connection, id, call));
    const isRead = call.type === "readPack" || call.type === "readIndex";
    const write = isRead ? undefined : this.#record(connection.name, call, json.length);
    const fault = write && this.#takeFault(write);
    const { store } = this;

    this.#transmit(connection, connection.up, () => {
      if (store !== this.store) return;
      const drops = fault === "lose" || fault === "lose-reply";
      if (drops) this.#sendTo(connection, { type: "socket", connected: false });
      if (fault !== "lose") {
        const event = fault === "refuse" ? refusal("The server refused this write.") : this.#handle(connection, call);
        this.#publish(connection, event, drops ? undefined : id, write);
      }
      if (fault === "repeat") {
        const again = (JSON.parse(json) as { call: ServerCall }).call;
        this.#publish(connection, this.#handle(connection, again));
      }
      if (drops) this.#sendTo(connection, { type: "socket", connected: true });
    });
  }

  broadcast(event: ServerEvent, except?: Connection): void {
    const json = JSON.stringify(event);
    for (const connection of this.connections.values()) if (connection !== except) this.#deliver(connection, json);
  }

  /** A query goes to each tab of one user, and the first answer wins. It is no write, so no fault spoils it. */
  #relay(sender: Connection, replyTo: number, call: QueryCall): void {
    if (call.type === "answer") {
      this.#askers.get(call.queryId)?.({ result: call.result, error: call.error });
      return void this.#askers.delete(call.queryId);
    }
    const reply = (answer: QueryAnswer): void => this.#sendTo(sender, { ...answer, type: "answer", replyTo });
    const { userId, ...query } = call;
    const tabs = [...this.connections.values()].filter((connection) => connection.userId === userId);
    if (!tabs.length) return reply({ error: "That user is not active." });
    this.#askers.set(++this.#lastQueryId, reply);
    for (const tab of tabs) this.#sendTo(tab, { ...query, queryId: this.#lastQueryId });
  }

  #handle(connection: Connection, call: ServerCall): ServerEvent {
    try {
      const event = handleCall(
        this.store,
        this.manifest,
        this.store.table("User").get(connection.userId) as Data,
        call,
      );
      if (call.type === "readPack" && event.type === "packContents") this.fetched += event.documents.length;
      return event;
    } catch (error) {
      return refusal((error as Error).message);
    }
  }

  #publish(sender: Connection, event: ServerEvent, replyTo?: number, write?: LoggedWrite): void {
    this.#sendTo(sender, { ...event, replyTo }, () => {
      if (write && replyTo !== undefined) write.answered = performance.now();
    });
    if (event.type === "refusal" || event.type === "packContents") return;
    this.broadcast(event, sender);
    this.onWrite();
  }

  #sendTo(connection: Connection, message: ServerMessage, onArrival?: () => void): void {
    this.#deliver(connection, JSON.stringify(message), onArrival);
  }

  #deliver(connection: Connection, json: string, onArrival?: () => void): void {
    const { name } = connection;
    if (!this.received.has(name)) this.received.set(name, []);
    this.received.get(name)?.push(json);
    this.#transmit(connection, connection.down, () => {
      if (this.connections.get(name) !== connection) return;
      onArrival?.();
      connection.seatApi.receive(json);
    });
  }

  #transmit(connection: Connection, wire: Wire, deliver: () => void): void {
    this.#inFlight++;
    wire.send(this.latencies.get(connection.name) ?? this.defaultLatency, () => {
      this.#inFlight--;
      deliver();
    });
  }

  #record(client: string, call: ServerCall, bytes: number): LoggedWrite {
    const { documentName, action } =
      call.type === "modify"
        ? call.operation
        : { documentName: call.type === "setting" ? "Setting" : "Compendium", action: "update" };
    const write = { client, documentName, action, sent: performance.now(), answered: null, bytes };
    this.log.push(write);
    return write;
  }

  #takeFault(write: LoggedWrite): Fault | undefined {
    const index = this.faults.findIndex(
      ({ name, documentName = write.documentName }) => name === write.client && documentName === write.documentName,
    );
    return index < 0 ? undefined : this.faults.splice(index, 1)[0]?.fault;
  }

  #activeUserIds(): string[] {
    return [...this.connections.values()].map(({ userId }) => userId);
  }
}

function refusal(reason: string): ServerEvent {
  return { type: "refusal", reason };
}
