import { foldWord, LIMITS } from '../engine/index.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import type { Replacement } from '../protocol/popup-messages.ts';
import { applyCaseMask } from '../text/case.ts';
import type { Edit } from '../text/edits.ts';
import { CachedRecord } from './cached-record.ts';
import type { UserDataStore } from './stores.ts';

export const REPLACEMENT_LIMITS = { count: 5000, textLength: 1000 } as const;

/** No white space, and a final letter or digit, since only those end a word. */
const SHORTCUT_PATTERN = /^\S*[\p{L}\p{M}\p{N}]$/u;

/** Returns `entry` in its stored form. Throws if it is invalid. */
function requireReplacement(entry: Replacement): Replacement {
  const [shortcut, text] = [entry.shortcut.trim(), entry.text.trim()];
  if (shortcut.length > LIMITS.word || !SHORTCUT_PATTERN.test(shortcut))
    throw new UserFacingError('errorShortcut', LIMITS.word);
  if (!text || text.length > REPLACEMENT_LIMITS.textLength || /[\p{Cc}\u2028\u2029\ufffc]/u.test(text))
    throw new UserFacingError('errorReplacementText', REPLACEMENT_LIMITS.textLength);
  return { shortcut, text };
}

export function getShortcutKey({ shortcut }: Replacement): string {
  return foldWord(shortcut.trim());
}

function indexByShortcut(replacements: readonly Replacement[]): Map<string, Replacement> {
  return new Map(replacements.map((replacement) => [getShortcutKey(replacement), replacement]));
}

/** The first word of such a text has a fixed case: an address, or a name such as iPhone. */
const FIXED_CASE_TEXT = /^\S*(?:[@/\p{Lu}]|\.\p{L})/u;

/**
 * Returns the edit that expands a shortcut at the end of `text`. A shortcut with a capital matches only in that case
 * (IT, not it). Any other matches in every case, and passes an initial capital on to its text.
 */
export function findReplacement(text: string, index: ReadonlyMap<string, Replacement>): Edit | null {
  const token = text.slice(text.search(/\S*$/));
  for (const typed of [token, token.replace(/^[(["'“‘„«]+/, '')]) {
    const entry = index.get(foldWord(typed));
    if (!entry) continue;
    const isCaseSensitive = /\p{Lu}/u.test(entry.shortcut);
    if (isCaseSensitive && typed.normalize() !== entry.shortcut.normalize()) continue;
    const addsCapital = !isCaseSensitive && /^\p{Lu}/u.test(typed) && !FIXED_CASE_TEXT.test(entry.text);
    const replacement = addsCapital ? applyCaseMask(entry.text, 1) : entry.text;
    return { start: text.length - typed.length, end: text.length, replacement };
  }
  return null;
}

/** The user's own replacements. */
export class ReplacementRepository {
  readonly #record: CachedRecord<'replacements', Map<string, Replacement>>;

  constructor(store: UserDataStore) {
    this.#record = new CachedRecord(store, 'replacements', [], indexByShortcut);
  }

  /** The keys are folded shortcuts. */
  getIndex(): Promise<ReadonlyMap<string, Replacement>> {
    return this.#record.getView();
  }

  /** Returns every replacement, oldest first. */
  async listReplacements(): Promise<Replacement[]> {
    return [...(await this.getIndex()).values()];
  }

  /** Deletes `removed`, then adds `entries`, which overwrite equal shortcuts. Returns whether the list changed. */
  updateReplacements(entries: readonly Replacement[], removed: readonly Replacement[] = []): Promise<boolean> {
    const removedIndex = indexByShortcut(removed);
    return this.#record.update((stored) => {
      const kept = stored.filter((entry) => !removedIndex.has(getShortcutKey(entry)));
      const index = indexByShortcut([...kept, ...entries.map(requireReplacement)]);
      if (index.size > REPLACEMENT_LIMITS.count)
        throw new UserFacingError('errorReplacementsFull', REPLACEMENT_LIMITS.count);
      return [...index.values()];
    });
  }
}
