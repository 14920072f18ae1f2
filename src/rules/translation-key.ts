import type english from "../../lang/en.json";

type PathsOf<Node> = {
  [Key in keyof Node & string]: Node[Key] extends string ? Key : `${Key}.${PathsOf<Node[Key]>}`;
}[keyof Node & string];

/** Every key in `lang/en.json`. Code that names a missing key does not compile, even if it builds the key from parts. */
export type TranslationKey = PathsOf<typeof english>;
