/** The only named entities that a browser writes when it turns an element into HTML. */
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

function decodeEntity(entity: string, name: string | undefined, number: string | undefined): string {
  if (name) return ENTITIES[name] ?? entity;
  const point = Number(`0${number}`);
  return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : entity;
}

/**
 * The text of a chat message. The chat box sends HTML, which starts with a tag. A macro sends plain text, which is
 * left as it is.
 */
export function chatText(message: string): string {
  const text = message.trim();
  if (!text.startsWith("<")) return text;
  return text
    .replace(/<\/?(?:p|br|div|li)\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,7}|[xX][\da-fA-F]{1,6}));/g, decodeEntity)
    .trim();
}
