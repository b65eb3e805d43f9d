export const LIMITS = {
  /** Maximum length of a word. A longer run of letters is not checked. */
  word: 64,
  /** Maximum UTF-16 units in one call. */
  text: 1_000_000,
  /** Maximum bytes in a model or language pack. */
  model: 64 * 1024 * 1024,
} as const;
