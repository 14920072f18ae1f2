export const SYSTEM_ID = "land-of-karn";

export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}
