// Requests from the extension's own pages to the service. Every request is idempotent, so a sender may retry it.
import type { LanguageInfo, ModelFault } from '../engine/types.ts';
import type { MessageKey } from '../locales/catalogue.ts';
import type { Preferences, SiteOverrides, SiteSettings } from './preferences.ts';

export interface Dismissal {
  typed: string;
  suggestion: string;
  /** Database format 1 also holds counts below `ACTIVE_DISMISSAL_COUNT`, which suppress nothing. */
  count: number;
}

/** The `count` from which a dismissal suppresses its issue. */
export const ACTIVE_DISMISSAL_COUNT = 3;

/** Autocorrect replaces `shortcut`, typed in any case, with `text`. */
export interface Replacement {
  shortcut: string;
  text: string;
}

/** Why a stored pack is out of use. `unreadable` is an I/O failure, which may be transient. */
export type PackErrorCode = ModelFault | 'unreadable';

export interface PackInfo {
  code: string;
  name: string;
  bytes: number;
  errorCode: PackErrorCode | null;
  replacesBuiltIn: boolean;
}

export type DictionaryImportOutcome = { name: string } | { errorKey: MessageKey; values: (string | number)[] };

/** The job that builds a pack from a Hunspell dictionary. */
export interface DictionaryImportState {
  changeId: string;
  /** From 0 to 1. */
  progress: number;
  /** Absent while the job runs. */
  outcome?: DictionaryImportOutcome;
}

export interface PopupData {
  /** The settings in effect on the requested site. */
  siteSettings: SiteSettings;
  preferences: Preferences;
  /** Every site with overrides, sorted by key. */
  sites: [site: string, overrides: SiteOverrides][];
  languages: LanguageInfo[];
  /** Newest first. */
  dismissals: Dismissal[];
  /** Oldest first. */
  replacements: Replacement[];
  /** Whether the main store is unavailable, so that data is kept in another. */
  usesFallbackStore: boolean;
}

export interface WordSearchResult {
  /** The exact match, then the other matches, newest first; at most `maxCount`. */
  words: string[];
  matchCount: number;
  totalCount: number;
}

/** A null `language` removes the override. */
export interface SiteSettingsUpdate {
  enabled?: boolean;
  language?: string | null;
}

export interface PopupRequests {
  getPopupData: { request: { site: string | null }; response: PopupData };
  updateSiteSettings: { request: { site: string; settings: SiteSettingsUpdate }; response: object };
  updatePreferences: { request: { preferences: Partial<Preferences> }; response: object };

  searchWords: { request: { query: string; maxCount: number }; response: WordSearchResult };
  /** Returns the words that contain `query`, or all words, oldest first. */
  listWords: { request: { query?: string }; response: { words: string[] } };
  /** Returns the words that `addWords` would add, and stores nothing. */
  findNewWords: { request: { words: string[] }; response: { words: string[] } };
  /** Adds all of `words` or none. */
  addWords: { request: { words: string[] }; response: object };
  removeWords: { request: { words: string[] }; response: object };

  addDismissals: { request: { dismissals: Dismissal[] }; response: object };
  removeDismissals: { request: { dismissals: Dismissal[] }; response: object };

  /** Deletes `removed`, then adds `added`, as one change. */
  updateReplacements: { request: { added: Replacement[]; removed: Replacement[] }; response: object };

  createBackup: { request: object; response: { json: string } };
  /** Replaces the preferences, and merges the lists. The counts are those of the file. */
  restoreBackup: { request: { json: string }; response: { wordCount: number; replacementCount: number } };
  /** `previousJson` is the backup that was created before `json` was restored. */
  undoRestore: { request: { json: string; previousJson: string }; response: object };

  /** Verifies each pack that has not been verified since the service started. */
  listPacks: { request: object; response: { packs: PackInfo[] } };
  /** `changeId` is a unique ID chosen by the sender, for `undoPackChange`. */
  importPack: { request: { file: Blob; changeId: string }; response: { name: string } };
  /** `file` is the concatenation of the files that `entries` lists. Responds once the job is stored. */
  startDictionaryImport: {
    request: { file: Blob; entries: { name: string; size: number }[]; changeId: string };
    response: object;
  };
  getDictionaryImport: { request: object; response: { state: DictionaryImportState | null } };
  /** Deletes a finished job, once its outcome has been shown. */
  clearDictionaryImport: { request: { changeId: string }; response: object };
  removePack: { request: { code: string; changeId: string }; response: object };
  /** Reverts the latest import or removal. */
  undoPackChange: { request: { changeId: string }; response: object };
}
