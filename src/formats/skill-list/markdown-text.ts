import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type MarkedToken, type Token } from "marked";

/** A longer cell is kept as typed, since a parser's time on stray marks grows faster than the text. */
const MAX_MARKED_UP = 2000;
const MARKUP = /[*_`~[<\\&]/;
const FOOTNOTE = /\[\^[^[\]]*\]|<sup>[^<]*<\/sup>/gi;
/** `[[Page]]` or `[[Page|label]]`, but not Foundry's `[[/roll]]`. */
const WIKI_LINK = /\[\[(?!\/)(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g;
/** In `INT*2+ALT*2`, Markdown would take the two signs for emphasis. */
const TIMES = /(?<=[\p{L}\p{N})])\*(?=\d)|(?<=\d)\*(?=[\p{L}(])/gu;
const STYLING_TAG = /^<\/?(?:a|b|i|u|em|strong|span|font|small|code|p|div)\b|^<!--/i;

function textOf(tokens: readonly Token[]): string {
  const pieces = (tokens as MarkedToken[]).map((token) => {
    if (token.type === "del" || token.type === "image") return "";
    if (token.type === "br" || (token.type === "html" && /^<br\b/i.test(token.raw))) return "\n";
    if (token.type === "html") return STYLING_TAG.test(token.raw) ? "" : token.raw;
    if ("tokens" in token && token.tokens) return textOf(token.tokens);
    return token.type === "codespan" || token.type === "escape" ? token.text : decodeHTMLStrict(token.raw);
  });
  return pieces.join("");
}

/** What a reader of the page sees in a cell: no emphasis, addresses, footnote marks or struck-out words. */
export function plainText(cell: string): string {
  if (cell.length > MAX_MARKED_UP || !MARKUP.test(cell)) return cell;
  const prepared = cell.replace(FOOTNOTE, "").replace(WIKI_LINK, "$1");
  return textOf(Lexer.lexInline(prepared.includes("`") ? prepared : prepared.replace(TIMES, "\\*"))).trim();
}
