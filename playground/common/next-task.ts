const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.addEventListener("message", () => waiting.shift()?.());
channel.port1.start();

/** Like `setTimeout(callback, 0)`, without the 4 ms that browsers add to nested timers. */
export function nextTask(callback: () => void): void {
  waiting.push(callback);
  channel.port2.postMessage(null);
}
