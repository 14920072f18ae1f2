import { button, openSheet } from "./party.js";

/** Opens an actor's History, and gives what each row says happened, newest first. An undone row is in tildes. */
export async function readHistory(table, actor = "Maglosh", user = "GM") {
  const sheet = await openSheet(table, user, actor);
  await button(sheet, "History").click();
  await table.idle();
  const rows = await sheet
    .locator(".lok-history li")
    .evaluateAll((items) =>
      items
        .map((item) => item.querySelector("b, s"))
        .map(({ localName, textContent }) => (localName === "s" ? `~${textContent}~` : textContent)),
    );
  await button(sheet, "Close Window").click();
  return rows;
}
