/** The most characters that a piece of text may have. */
export const TEXT_LIMITS = { name: 200, note: 2000, description: 10_000 };
