import { parseWord } from '../dictionary/index.ts';
import { dismissalKey } from '../engine/index.ts';
import type { WordSet } from '../engine/types.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { ACTIVE_DISMISSAL_COUNT, type Dismissal } from '../protocol/popup-messages.ts';
import { CachedRecord } from './cached-record.ts';
import type { UserDataStore } from './stores.ts';

export const MAX_DISMISSAL_COUNT = 5000;

export function getDismissalKey({ typed, suggestion }: Dismissal): string {
  return dismissalKey(typed, suggestion);
}

function excludeDismissals(stored: Dismissal[], excluded: readonly Dismissal[]): Dismissal[] {
  const excludedKeys = new Set(excluded.map(getDismissalKey));
  return stored.filter((dismissal) => !excludedKeys.has(getDismissalKey(dismissal)));
}

/** Whether `text` is one or two words. Anything longer is the user's prose, which is never stored. */
export function isStorablePhrase(text: string): boolean {
  const words = text.split(/\s+/, 3);
  return words.length <= 2 && words.every((word) => parseWord(word));
}

/** Suggestions that the user asked never to see again. Methods that write return whether the list changed. */
export class DismissalRepository {
  readonly #record: CachedRecord<'dismissals', { dismissals: Dismissal[]; activeKeys: Set<string> }>;

  constructor(store: UserDataStore) {
    this.#record = new CachedRecord(store, 'dismissals', [], (dismissals) => ({
      dismissals,
      activeKeys: new Set(dismissals.filter(({ count }) => count >= ACTIVE_DISMISSAL_COUNT).map(getDismissalKey)),
    }));
  }

  async getActiveKeys(): Promise<WordSet> {
    return (await this.#record.getView()).activeKeys;
  }

  /** Returns every stored dismissal, newest first. */
  async listDismissals(): Promise<Dismissal[]> {
    return (await this.#record.getView()).dismissals.toReversed();
  }

  /** `dismissals` is newest first. A full list rejects the change and evicts nothing. `removed` is deleted first. */
  addDismissals(dismissals: readonly Dismissal[], removed: readonly Dismissal[] = []): Promise<boolean> {
    return this.#record.update((stored) => {
      const updated = [...excludeDismissals(stored, [...removed, ...dismissals]), ...dismissals.toReversed()];
      if (updated.length > MAX_DISMISSAL_COUNT) throw new UserFacingError('errorDismissalsFull', MAX_DISMISSAL_COUNT);
      return updated;
    });
  }

  removeDismissals(dismissals: readonly Dismissal[]): Promise<boolean> {
    return this.#record.update((stored) => excludeDismissals(stored, dismissals));
  }
}
