const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/**
 * Sixteen letters and digits that depend only on the parts, so every client names one cause alike.
 * It is a valid Foundry id. Stored ids are made with it: its output must never change.
 */
export function stableId(...parts: (string | number)[]): string {
  const text = JSON.stringify(parts);
  let id = "";
  for (const seed of [0x811c9dc5, 0x9e3779b9, 0x7f4a7c15, 0x2545f491]) {
    let hash = seed;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b) >>> 0;
    for (let place = 0; place < 4; place++) id += DIGITS.charAt(Math.floor(hash / 62 ** place) % 62);
  }
  return id;
}
