import { Playground } from "./playground.ts";

const query = new URLSearchParams(location.search);
const worldId = query.get("world") === "empty" ? "empty" : "demo";
const seatNames = (query.get("users") || "GM,P1").split(",").map((name) => name.trim());
const status = document.querySelector("#status") as HTMLElement;

document.body.classList.add(worldId);
const playground = new Playground(document.querySelector("main") as HTMLElement, worldId, [...new Set(seatNames)]);
Object.assign(window, { playground });

document.querySelector("#reset")?.addEventListener("click", () => playground.reset());
if (worldId === "demo") new EventSource("/reloads").addEventListener("message", () => location.reload());

playground.ready.then(
  () => (status.textContent = ""),
  (error: Error) => {
    status.textContent = `The playground could not start: ${error.message}`;
    reportError(error);
  },
);
