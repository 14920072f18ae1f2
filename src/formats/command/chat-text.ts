import { decodeEntities } from "../entities.ts";

/**
 * The text of a chat message. The chat box sends HTML, which starts with a tag. A macro sends plain text, which is
 * left as it is.
 */
export function chatText(message: string): string {
  const text = message.trim();
  if (!text.startsWith("<")) return text;
  return decodeEntities(text.replace(/<\/?(?:p|br|div|li)\b[^<>]*>/gi, " ").replace(/<[^<>]*>/g, "")).trim();
}
