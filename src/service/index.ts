// The request handlers, independent of the host: they use no extension API and no global state.

import type { Locale } from '../locales/catalogue.ts';
import { CheckerProvider } from './checker-provider.ts';
import type { Change, CheckText, ServiceContext } from './context.ts';
import { DictionaryRepository } from './dictionary.ts';
import { DictionaryImporter } from './dictionary-import.ts';
import { DismissalRepository } from './dismissals.ts';
import { createFieldHandlers, type FieldHandlers } from './field-handlers.ts';
import { PackRepository } from './packs.ts';
import { createPopupHandlers, type PopupHandlers } from './popup-handlers.ts';
import { ReplacementRepository } from './replacements.ts';
import { SettingsRepository } from './settings.ts';
import type { ModelStore, UserDataStore } from './stores.ts';

export type { Change, CheckText, SenderContext } from './context.ts';
export type * from './stores.ts';

export interface ServiceOptions {
  modelStore: ModelStore;
  userDataStore: UserDataStore;
  /** Returns BCP 47 tags, as in `navigator.languages`. */
  getBrowserLanguages(): readonly string[];
  /** Called once `change` is stored, and awaited before the response is sent. */
  onChange(change: Change): void | Promise<void>;
  /** Replaces `Checker.check`, in a host where reading a model is costly. */
  checkText?: CheckText;
  /** Called during a long job, in a host that stops an idle service. */
  resetIdleTimer?(): Promise<unknown>;
}

export interface Service {
  fieldHandlers: FieldHandlers;
  popupHandlers: PopupHandlers;
  /** Returns null if the interface follows the browser's language. */
  getInterfaceLanguage(): Promise<Locale | null>;
  /** Deletes data that is stored only for Undo. To be called when no interface that offers Undo is open. */
  deleteUndoData(): Promise<void>;
  /** Finishes a dictionary import that an earlier service left unfinished. */
  resumeDictionaryImport(): Promise<void>;
}

export function createService(options: ServiceOptions): Service {
  const { modelStore, userDataStore, getBrowserLanguages, onChange } = options;
  const checkerProvider = new CheckerProvider(modelStore);
  const context: ServiceContext = {
    checkerProvider,
    dictionary: new DictionaryRepository(userDataStore),
    dictionaryImporter: new DictionaryImporter({
      ...options,
      installPack: async (file, changeId) => (await popupHandlers.importPack({ file, changeId })).name,
    }),
    dismissals: new DismissalRepository(userDataStore),
    packs: new PackRepository(modelStore, userDataStore, checkerProvider),
    replacements: new ReplacementRepository(userDataStore),
    settings: new SettingsRepository(userDataStore, checkerProvider, getBrowserLanguages),
    checkText: options.checkText ?? ((checker, text, checkOptions) => checker.check(text, checkOptions)),
    usesFallbackStore: userDataStore.isFallback ?? false,
    getBrowserLanguages,
    async commitChange(write, change = {}) {
      if ((await write) !== false) await onChange(change);
      return {};
    },
  };
  const popupHandlers = createPopupHandlers(context);
  return {
    fieldHandlers: createFieldHandlers(context),
    popupHandlers,
    getInterfaceLanguage: () => context.settings.getInterfaceLanguage(),
    deleteUndoData: () => context.packs.deleteBackup(),
    resumeDictionaryImport: () => context.dictionaryImporter.resumeImport(),
  };
}
