/** The only named entities that a browser writes when it turns an element into HTML. */
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

function decodeEntity(entity: string, name: string | undefined, number: string | undefined): string {
  if (name) return ENTITIES[name] ?? entity;
  const point = Number(`0${number}`);
  return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : entity;
}

export function decodeEntities(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,7}|[xX][\da-fA-F]{1,6}));/g, decodeEntity);
}
