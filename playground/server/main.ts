import { Playground } from "./playground.ts";
import { thingsToTry } from "./things-to-try.ts";

const query = new URLSearchParams(location.search);
const worldId = query.get("world") === "empty" ? "empty" : "demo";
const seatNames = (query.get("users") || (worldId === "demo" ? "P1,GM" : "GM,P1"))
  .split(",")
  .map((name) => name.trim());
/** The page that a visitor meets, as against one that a test or a developer has asked for. */
const isFirstPage = worldId === "demo" && !query.get("users");
const status = document.querySelector("#status") as HTMLElement;

document.body.classList.add(worldId);
document.body.classList.toggle("first-page", isFirstPage);
const main = document.querySelector("main") as HTMLElement;
const playground = new Playground(main, worldId, [...new Set(seatNames)], { opensSheet: isFirstPage });
if (isFirstPage) main.before(thingsToTry(playground));
Object.assign(window, { playground });

document.querySelector("#reset")?.addEventListener("click", () => {
  if (confirm("Erase this world, and start again?")) playground.reset();
});
const reloads = document.querySelector<HTMLMetaElement>("meta[name=reloads]")?.content;
if (worldId === "demo" && reloads) new EventSource(reloads).addEventListener("message", () => location.reload());

playground.ready.then(
  () => (status.textContent = ""),
  (error: Error) => {
    status.textContent = `The playground could not start: ${error.message}`;
    reportError(error);
  },
);
