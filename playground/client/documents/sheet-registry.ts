import type { ApplicationV2 } from "../apps/application.ts";

export type SheetClass = new (options: { document: StandIn.Document }) => ApplicationV2;

const registered: { documentName: string; Sheet: SheetClass; types?: string[] }[] = [];
const sheets = new WeakMap<StandIn.Document, ApplicationV2>();

export function registerSheet(documentName: string, Sheet: SheetClass, types?: string[]): void {
  registered.push({ documentName, Sheet, types });
}

/** Foundry has no fallback sheet, so a subtype has one only if the system registers it. */
export function sheetFor(document: StandIn.Document): ApplicationV2 | null {
  if (!sheets.has(document)) {
    const match = registered.findLast(
      ({ documentName, types }) =>
        documentName === document.documentName && (types?.includes(document._source.type as string) ?? true),
    );
    if (match) sheets.set(document, new match.Sheet({ document }));
  }
  return sheets.get(document) ?? null;
}
