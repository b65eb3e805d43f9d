// The storage that a host injects into the service.

import type { ModelFile } from '../engine/types.ts';
import type { DictionaryImportOutcome, Dismissal, Replacement } from '../protocol/popup-messages.ts';
import type { Preferences, SiteOverrides } from '../protocol/preferences.ts';

export interface StoredPack {
  code: string;
  name: string;
  bytes: number;
  file: Blob;
}

/** A job has a `source` until it has an `outcome`. */
export interface StoredDictionaryImport {
  changeId: string;
  attemptCount: number;
  source?: { baseName: string; affixes: Blob; stems: Blob };
  outcome?: DictionaryImportOutcome;
}

/** Keys and property names are part of the stored format. */
export interface UserRecords {
  settings: { preferences: Partial<Preferences>; sites: [site: string, overrides: SiteOverrides][] };
  /** One word a line, oldest first. One string loads many times faster than a row for each word. */
  dictionary: string;
  /** Oldest first. */
  dismissals: Dismissal[];
  /** Oldest first. */
  replacements: Replacement[];
  /** The state of `code` before the latest pack import or removal; `pack` is absent if there was none. */
  packBackup: { changeId: string; code: string; pack?: StoredPack } | null;
  dictionaryImport: StoredDictionaryImport | null;
}

export interface UserDataStore {
  /** Whether this store stands in for the host's main store, whose data it lacks. */
  readonly isFallback?: boolean;
  read<Key extends keyof UserRecords>(key: Key): Promise<UserRecords[Key] | undefined>;
  /** Atomically replaces the record with the result of `transform`, and resolves once that is durable. */
  update<Key extends keyof UserRecords>(
    key: Key,
    transform: (stored: UserRecords[Key] | undefined) => UserRecords[Key],
  ): Promise<void>;
}

export interface BuiltInModelStore {
  readonly builtInCodes: readonly string[];
  /** Returns the model for `code`, from a cache if the store has one. */
  loadBuiltInModel(code: string): Promise<ModelFile>;
  /** Returns the model for `code` from its source, and replaces the cached copy. */
  reloadBuiltInModel(code: string): Promise<ModelFile>;
}

export interface PackStore {
  listPacks(): Promise<StoredPack[]>;
  putPack(pack: StoredPack): Promise<void>;
  deletePack(code: string): Promise<void>;
}

export interface ModelStore extends BuiltInModelStore, PackStore {}
