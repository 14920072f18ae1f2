/** What an average person has in each attribute, and so what an actor has until one is set. */
export const AVERAGE_ATTRIBUTE = 40;

export interface Attribute {
  /** Its first abbreviation, in lower case. Values and effects are stored under it. */
  key: string;
  name: string;
  abbreviation: string;
}

/** An attribute as one actor has it. `level` is `natural` plus effects. */
export interface AttributeScore extends Pick<Attribute, "key" | "name"> {
  natural: number;
  level: number;
}

/** Wherever a skill's name or key can stand, this before an attribute's name always means the attribute. */
export const ATTRIBUTE_PREFIX = "attr:";
