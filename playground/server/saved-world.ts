import type { WorldData } from "../common/protocol.ts";

const SAVE_DELAY_MS = 1000;

/**
 * Keeps the demo world in `localStorage`. The empty world is never saved, and its client settings are erased at start.
 */
export class SavedWorld {
  readonly prefix: string;
  #unsaved: (() => WorldData) | undefined;
  #isStopped = false;

  constructor(readonly worldId: "demo" | "empty") {
    this.prefix = `lok-playground/${worldId}/`;
    if (worldId === "empty") this.erase();
  }

  read(): WorldData | undefined {
    const json = localStorage.getItem(`${this.prefix}world`);
    return json ? (JSON.parse(json) as WorldData) : undefined;
  }

  /** Saves now, and returns a function to call after each write. Writes that come close together are saved once. */
  autosave(snapshot: () => WorldData): () => void {
    const changed = (): void => {
      if (!this.#unsaved) setTimeout(() => this.#flush(), SAVE_DELAY_MS);
      this.#unsaved = snapshot;
    };
    // Whoever opens a second tab leaves this one first.
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => this.#flush());
    changed();
    this.#flush();
    return changed;
  }

  /** Tells other tabs that this one now keeps the world. Calls back, and saves no more, when one of them says the same. */
  onTakenOver(callback: () => void): void {
    localStorage.setItem(`${this.prefix}tab`, String(Math.random()));
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== `${this.prefix}tab` || !newValue || this.#isStopped) return;
      this.#isStopped = true;
      callback();
    });
  }

  erase(): void {
    this.#isStopped = true;
    for (const key of Object.keys(localStorage)) if (key.startsWith(this.prefix)) localStorage.removeItem(key);
  }

  #flush(): void {
    const snapshot = this.#unsaved;
    this.#unsaved = undefined;
    if (!snapshot || this.#isStopped) return;
    try {
      localStorage.setItem(`${this.prefix}world`, JSON.stringify(snapshot()));
    } catch {
      const status = document.querySelector("#status");
      if (status)
        status.textContent = "This world is too big for the browser to keep. A reload will lose recent changes.";
    }
  }
}
