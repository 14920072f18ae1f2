import { afterEach, expect, test, vi } from "vitest";
import { refresh, watch } from "../../../src/ui/refresh.ts";

afterEach(() => vi.useRealTimers());

test("a window is drawn three times for any burst of changes, the last time after the last change", async () => {
  vi.useFakeTimers();
  for (const size of [5, 50, 500]) {
    let changes = 0;
    const drawn = [];
    const stop = watch(() => drawn.push(changes));
    while (changes < size) {
      refresh([`Actor.${++changes}`]);
      await vi.advanceTimersByTimeAsync(10);
    }
    await vi.runAllTimersAsync();
    stop();
    expect(drawn).toEqual([1, 2, size]);
  }
});
