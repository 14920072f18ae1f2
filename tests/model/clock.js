// The network's delays are timers on the top page. On a fake clock a long delay takes no real time,
// and a seed gives the same order of events on a fast machine and a slow one.

const channel = new MessageChannel();
const real = { setTimeout: window.setTimeout.bind(window), now: performance.now.bind(performance) };
let timers = [];
let now = 0;
/** Negative, so that no id is also a real timer's. */
let lastId = 0;

export function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

function setTimer(run, delay = 0) {
  timers = [...timers, { id: --lastId, run, due: now + delay }].sort((a, b) => a.due - b.due);
  return lastId;
}

export function useFakeClock() {
  now = Math.ceil(real.now());
  performance.now = () => now;
  window.setTimeout = setTimer;
}

/** Puts a seat's short timers on the fake clock too. The long ones are time limits, which should not run out. */
export function lendClock(seat) {
  const { setTimeout: setReal, clearTimeout: clearReal } = seat;
  seat.performance.now = () => performance.now();
  seat.setTimeout = (run, delay = 0) => (delay > 2000 ? setReal(run, delay) : setTimer(run, delay));
  seat.clearTimeout = (id) => (id < 0 ? (timers = timers.filter((timer) => timer.id !== id)) : clearReal(id));
}

export function useRealClock() {
  performance.now = real.now;
  window.setTimeout = real.setTimeout;
}

/** Lets some milliseconds go by. */
export async function advanceClock(milliseconds) {
  const end = now + milliseconds;
  await nextTask();
  while (timers[0]?.due <= end) await fireTimer();
  now = end;
}

async function fireTimer() {
  const { run, due } = timers.shift();
  now = Math.max(now, due);
  run();
  await nextTask();
}

/** Lets time go by until the work is done. */
export async function runUntil(work) {
  let done = false;
  const watched = work.finally(() => (done = true));
  while (!done) await (timers.length ? fireTimer() : nextTask());
  return watched;
}

/** Lets time go by until nothing is in flight. */
export async function drain() {
  await advanceClock(0);
  while (timers.length) await fireTimer();
  await runUntil(playground.idle());
}
