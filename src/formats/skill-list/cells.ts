/** Also after a semicolon or a tab, where a spreadsheet set up for another separator would start a cell. */
const FORMULA = /(?<=^|[;\t])(?='*[=+\-@＝＋－＠])/g;
const ESCAPED_FORMULA = /(?<=^|[;\t])'(?='*[=+\-@＝＋－＠])/g;
/** What people put in a cell to say that it is empty. */
const PLACEHOLDER = /^('*)(?:[-–—]|n\/a|none|null)$/i;

/** An apostrophe makes a spreadsheet take a cell as text. Text that has one gets another, so reading loses nothing. */
export function escapeCell(text: string): string {
  const cell = text.trim();
  return PLACEHOLDER.test(cell) ? `'${cell}` : cell.replace(FORMULA, "'");
}

export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.exec(cell)?.[1] === "";
}

export function unescapeCell(cell: string): string {
  return PLACEHOLDER.exec(cell)?.[1] ? cell.slice(1) : cell.replace(ESCAPED_FORMULA, "");
}
