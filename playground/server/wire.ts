import { nextTask } from "../common/next-task.ts";

/** One direction of a connection. Each message arrives in its own task, and in order even if the latency changes. */
export class Wire {
  readonly #queue: { due: number; deliver: () => void }[] = [];

  send(latency: number, deliver: () => void): void {
    this.#queue.push({ due: performance.now() + latency, deliver });
    if (this.#queue.length === 1) this.#schedule();
  }

  #schedule(): void {
    const head = this.#queue[0];
    if (!head) return;
    const arrive = (): void => {
      try {
        head.deliver();
      } finally {
        this.#queue.shift();
        this.#schedule();
      }
    };
    const wait = head.due - performance.now();
    if (wait > 0) setTimeout(arrive, Math.ceil(wait));
    else nextTask(arrive);
  }
}
