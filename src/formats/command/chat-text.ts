/** All that a browser's HTML serialiser writes by name. */
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

function decodeEntity(entity: string, name: string | undefined, number: string | undefined): string {
  if (name) return ENTITIES[name] ?? entity;
  const point = Number(`0${number}`);
  return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : entity;
}

/** The chat box delivers HTML, which opens with a tag. A macro's plain text is left as it is, `<` and `&` included. */
export function chatText(message: string): string {
  const text = message.trim();
  if (!text.startsWith("<")) return text;
  return text
    .replace(/<\/?(?:p|br|div|li)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,7}|[xX][\da-fA-F]{1,6}));/g, decodeEntity)
    .trim();
}
