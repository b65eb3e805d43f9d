import { LIMITS } from '../text/limits.ts';

export const DICTIONARY_LIMITS = { words: 200_000, megabytes: 10 } as const;
export const MAX_WORD_LIST_BYTES: number = DICTIONARY_LIMITS.megabytes * 2 ** 20;

/** One word, or words joined by slashes (TCP/IP). */
const WORD_PATTERN = /^(?=.*\p{L})[\p{L}\p{M}\p{N}'’ʼ‐‑.-]+(?:\/[\p{L}\p{M}\p{N}'’ʼ‐‑.-]+)*$/u;

/** Returns `entry` in its stored form, or null if it is not one word. */
export function parseWord(entry: string): string | null {
  const trimmed = entry.trim();
  if (trimmed.length > 4 * LIMITS.word) return null;
  const word = trimmed.replace(/\p{Cf}/gu, '').normalize('NFC');
  return word.length <= LIMITS.word && WORD_PATTERN.test(word) ? word : null;
}
