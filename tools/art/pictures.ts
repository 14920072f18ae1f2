// Which pictures there are. Worlds store their paths, so a picture that has been released keeps its path for good.
import sets from "../../art/icons.json" with { type: "json" };
import { systemPath } from "../../src/foundry/system.ts";

export interface Picture {
  /** `skills`, `gear`, `types`, `conditions`, `characters` or `npcs`. */
  folder: string;
  /** A skill's key, a type, or the key that a name would have. */
  key: string;
  colour: string;
  /** The artist's folder and the icon's name, as game-icons.net files them. */
  artist: string;
  icon: string;
}

export const PICTURES: Picture[] = sets.flatMap(({ folder, colour, icons }) =>
  Object.entries(icons).map(([key, source]: [string, string]) => {
    const [artist = "", icon = ""] = source.split("/");
    return { folder, key, colour, artist, icon };
  }),
);

/** Within the system's folder. Only an actor's picture has a token. */
export function fileOf({ folder, key }: Pick<Picture, "folder" | "key">, kind?: "token"): string {
  return `assets/${folder}/${key}${kind ? `-${kind}` : ""}.svg`;
}

/** The path for a document to store. Nothing in a pack may go without a picture. */
export function pictureOf(folder: string, key: string, kind?: "token"): string {
  if (!PICTURES.some((picture) => picture.folder === folder && picture.key === key))
    throw new Error(`art/icons.json has no icon for "${key}" under "${folder}".`);
  return systemPath(fileOf({ folder, key }, kind));
}
