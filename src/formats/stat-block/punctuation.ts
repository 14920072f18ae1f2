// Finds the marks that give a stat block its shape. Whatever is inside a quoted name is not such a mark.

/** A quote opens only at the start of a word, so that the one in `6" nail` stays an inch. */
const QUOTED = /(?<![\p{L}\p{N}"“])(?:"(?:[^"]|"")*"(?!")|“[^“”]*”)/gu;
const WHOLLY_QUOTED = /^(?:"((?:[^"]|"")*)"|“([^“”]*)”)$/;
/** Markdown's emphasis, and its backslash before punctuation. The mark in `Guard_1` is part of the name. */
const MARKDOWN = /\*{2,}|(?<![\p{L}\p{N}])[*_`]+|(?<![*_`])[*_`]+(?![\p{L}\p{N}*_`])|\\(?=[-+.()#]|$)/gu;

/** The same text at the same length, with each quoted name turned into a row of quotation marks. */
export function maskQuotes(text: string): string {
  return text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
}

/** Likewise, and with whatever is in brackets, closed or not, turned into underscores. */
export function mask(text: string): string {
  let depth = 0;
  return maskQuotes(text).replace(/[()]|[^()]+/g, (piece) => {
    if (piece === ")") depth = Math.max(0, depth - 1);
    const shown = depth ? "_".repeat(piece.length) : piece;
    if (piece === "(") depth++;
    return shown;
  });
}

/** What is between the quotes, or nothing if the text is not one quoted name. */
export function unquote(text: string): string | undefined {
  const [, straight, curly] = WHOLLY_QUOTED.exec(text) ?? [];
  return straight?.replaceAll('""', '"') ?? curly;
}

export function withoutMarkdown(text: string): string {
  const masked = maskQuotes(text);
  return text.replace(MARKDOWN, (mark: string, index: number) => (masked[index] === '"' ? mark : ""));
}

/** Splits at a global pattern, except within quotes and brackets. Blank pieces are dropped. */
export function splitAt(text: string, pattern: RegExp): string[] {
  const marks = [...mask(text).matchAll(pattern)];
  const starts = [0, ...marks.map((mark) => mark.index + mark[0].length)];
  return starts.map((start, at) => text.slice(start, marks[at]?.index).trim()).filter(Boolean);
}

export function hasOpenBracket(text: string): boolean {
  const masked = maskQuotes(text);
  return masked.split("(").length > masked.split(")").length;
}
