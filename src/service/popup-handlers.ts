// Handles requests that list or change stored data. A host exposes them to its own interface only, never to a page.
import type { PopupRequests } from '../protocol/popup-messages.ts';
import { createBackup, restoreBackup, revertRestore } from './backup.ts';
import { formatBackup, parseBackup } from './backup-format.ts';
import type { Handlers, ServiceContext } from './context.ts';

export type PopupHandlers = Handlers<PopupRequests>;

export function createPopupHandlers(context: ServiceContext): PopupHandlers {
  const { checkerProvider, dictionary, dictionaryImporter, dismissals, packs, replacements, settings, commitChange } =
    context;
  return {
    getPopupData: async ({ site }) => ({
      // First, so that a pack that fails to load is excluded before the settings are resolved.
      languages: await checkerProvider.listLanguages(),
      siteSettings: await settings.getSiteSettings(site),
      preferences: await settings.getPreferences(),
      sites: await settings.listSites(),
      dismissals: await dismissals.listDismissals(),
      replacements: await replacements.listReplacements(),
      usesFallbackStore: context.usesFallbackStore,
    }),
    updateSiteSettings: ({ site, settings: update }) =>
      commitChange(settings.updateSiteSettings(site, update), { site }),
    updatePreferences: ({ preferences }) => commitChange(settings.updatePreferences(preferences)),

    searchWords: ({ query, maxCount }) => dictionary.searchWords(query, maxCount),
    listWords: async ({ query }) => ({ words: await dictionary.listWords(query) }),
    findNewWords: async ({ words }) => ({ words: await dictionary.findNewWords(words) }),
    addWords: ({ words }) => commitChange(dictionary.addWords(words)),
    removeWords: ({ words }) => commitChange(dictionary.removeWords(words)),

    addDismissals: (request) => commitChange(dismissals.addDismissals(request.dismissals)),
    removeDismissals: (request) => commitChange(dismissals.removeDismissals(request.dismissals)),

    // Editors cache no replacement, so they need no notification.
    updateReplacements: ({ added, removed }) => replacements.updateReplacements(added, removed).then(() => ({})),

    createBackup: async () => ({ json: formatBackup(await createBackup(context)) }),
    async restoreBackup({ json }) {
      const backup = parseBackup(json);
      await commitChange(restoreBackup(context, backup));
      return { wordCount: backup.dictionary.length, replacementCount: backup.replacements.length };
    },
    undoRestore: async ({ json, previousJson }) =>
      commitChange(revertRestore(context, parseBackup(json), parseBackup(previousJson))),

    listPacks: async () => ({ packs: await packs.listPacks() }),
    async importPack({ file, changeId }) {
      const { code, name } = await packs.importPack(file, changeId);
      await commitChange(settings.addPreferredLanguage(code).then(() => true));
      return { name };
    },
    async startDictionaryImport({ file, entries, changeId }) {
      let end = 0;
      const files = entries.map(({ name, size }) => {
        end += size;
        return { name, file: file.slice(end - size, end) };
      });
      await dictionaryImporter.startImport(files, changeId);
      return {};
    },
    getDictionaryImport: async () => ({ state: await dictionaryImporter.getState() }),
    clearDictionaryImport: ({ changeId }) => dictionaryImporter.clearOutcome(changeId).then(() => ({})),
    removePack: ({ code, changeId }) => commitChange(packs.removePack(code, changeId)),
    undoPackChange: ({ changeId }) => commitChange(packs.undoChange(changeId)),
  };
}
