export const HISTORY_PAGE = 50;

/** What is typed, ticked and open on a sheet as it opens. None of it is saved. */
export const BLANK_DRAFT = {
  tab: "skills",
  editing: false,
  search: "",
  sort: "name",
  /** What History lists: blank, `gear`, `pool:<pool>`, `attribute:<key>` or `skill:<key>`. */
  filter: "",
  failedChecks: false,
  shown: HISTORY_PAGE,
  effectName: "",
  /** A skill's or an attribute's key; blank for every percentage skill. */
  effectSkill: "",
  effectAmount: "",
  gearName: "",
  price: "",
  priceNote: "",
};

export type SheetDraft = typeof BLANK_DRAFT;
