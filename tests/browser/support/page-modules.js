import { fileURLToPath } from "node:url";

const TESTS = new URL("../../", import.meta.url);

/**
 * Loads a file of tests/ into the playground's top page, and gives a function that calls its exports by name.
 * The files are served only while they load, because a route slows every request.
 */
export async function loadIntoPage(page, file) {
  await page.route("**/tests/**/*.js", (route) =>
    route.fulfill({ path: fileURLToPath(new URL(route.request().url().split("/tests/")[1], TESTS)) }),
  );
  const exports = await page.evaluateHandle((url) => import(url), `/tests/${file}`);
  await page.unroute("**/tests/**/*.js");
  return (name, ...values) => exports.evaluate((module, [key, args]) => module[key](...args), [name, values]);
}
