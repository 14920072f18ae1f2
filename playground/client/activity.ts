import { nextTask } from "../common/next-task.ts";

/** Timers this short are follow-ups to work in hand. Longer ones are timeouts, which idling must not wait for. */
const FOLLOW_UP_MS = 20;

let running = 0;
const timers = new Set<number>();
const frames = new Set<number>();

export function isBusy(): boolean {
  return running + timers.size + frames.size > 0;
}

/** Keeps `playground.idle()` waiting until this work is done. */
export async function track<T>(work: Promise<T>): Promise<T> {
  running++;
  try {
    return await work;
  } finally {
    running--;
  }
}

/** Gives a function that runs `work` once in a later task, however often it is called before then. */
export function coalesced(work: () => void): () => void {
  let queued = false;
  return () => {
    if (queued) return;
    queued = true;
    running++;
    nextTask(() => {
      queued = false;
      running--;
      work();
    });
  };
}

/** Counts the system's short timers and animation frames as work in hand. */
export function watchTimers(): void {
  const page: Window = window;
  const [setTimer, clearTimer] = [page.setTimeout.bind(page), page.clearTimeout.bind(page)];
  const [requestFrame, cancelFrame] = [page.requestAnimationFrame.bind(page), page.cancelAnimationFrame.bind(page)];
  Object.assign(page, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number {
      const id = setTimer(() => {
        timers.delete(id);
        callback(...args);
      }, delay);
      if (delay <= FOLLOW_UP_MS) timers.add(id);
      return id;
    },
    clearTimeout(id: number): void {
      timers.delete(id);
      clearTimer(id);
    },
    requestAnimationFrame(callback: FrameRequestCallback): number {
      const id = requestFrame((time) => {
        frames.delete(id);
        callback(time);
      });
      frames.add(id);
      return id;
    },
    cancelAnimationFrame(id: number): void {
      frames.delete(id);
      cancelFrame(id);
    },
  });
}
