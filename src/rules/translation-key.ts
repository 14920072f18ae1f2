import type english from "../../lang/en.json";

/** A text with plural forms is one key, and `t` chooses the form. */
type Text = string | { one: string; other: string };

type PathsOf<Node> = {
  [Key in keyof Node & string]: Node[Key] extends Text ? Key : `${Key}.${PathsOf<Node[Key]>}`;
}[keyof Node & string];

/** Every key in `lang/en.json`. Code that names a missing key does not compile, even if it builds the key from parts. */
export type TranslationKey = PathsOf<typeof english>;
