// A language made from English: 40% longer, and with no ASCII letter or comma, so that any English left on show stands out.
import english from "../../../lang/en.json" with { type: "json" };
import manifest from "../../../system.json" with { type: "json" };

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ,";
const ACCENTED = "áþçðéƒğĥîĵķĺɱñöṗɋŕšţûṽŵẋýžÅßÇÐÉƑĞĤÎĴĶĹṀÑÖÞǪŔŠŢÛṼŴẊÝŽ‚";
const GROWTH = 0.4;

/** Japanese lists and dates have no Latin letter or comma either, so Intl's own words never pass for ours. */
export const PSEUDO_CODE = "ja";

const accent = (character) => ACCENTED[PLAIN.indexOf(character)] ?? character;

/** Accents every letter, and repeats letters evenly until the text has grown. Placeholders stay as they are. */
export function pseudo(text) {
  const wording = text.replace(/{\w+}/g, "");
  const [letters, extra] = [wording.match(/[a-z]/gi)?.length, Math.ceil(wording.length * GROWTH)];
  const addedBy = (count) => Math.floor((count * extra) / letters);
  let seen = 0;
  return text.replace(/{\w+}|[a-z,]/gi, (found) => {
    if (found.length > 1 || found === ",") return found.length > 1 ? found : accent(found);
    seen++;
    return accent(found).repeat(1 + addedBy(seen) - addedBy(seen - 1));
  });
}

function translate(node) {
  if (typeof node === "string") return pseudo(node);
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, translate(value)]));
}

/** Adds the language as a translator would, with a file and a line in the manifest, and has every seat use it. */
export async function speakPseudo(table) {
  const languages = [...manifest.languages, { lang: PSEUDO_CODE, name: "Pseudo", path: "lang/pseudo.json" }];
  await table.page.route("**/system.json", (route) => route.fulfill({ json: { ...manifest, languages } }));
  await table.page.route("**/lang/pseudo.json", (route) => route.fulfill({ json: translate(english) }));
  table.language = PSEUDO_CODE;
}
