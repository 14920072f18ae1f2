export const SYSTEM_PATH = "systems/land-of-karn";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  ownership?: Record<string, string>;
}

/** The parts of `system.json` that the stand-in acts on. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: (PackMetadata & { path: string })[];
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}
