// Collects the user's data for a backup, and merges a backup into it.
import { parseWord } from '../dictionary/index.ts';
import { foldWord } from '../engine/index.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import type { Backup } from './backup-format.ts';
import type { ServiceContext } from './context.ts';
import { getDismissalKey } from './dismissals.ts';
import { getShortcutKey } from './replacements.ts';

/** The key of the word that `entry` is stored as. */
function getWordKey(entry: string): string {
  return foldWord(parseWord(entry) ?? entry);
}

export async function createBackup(context: ServiceContext): Promise<Backup> {
  const { dictionary, dismissals, replacements, settings } = context;
  return {
    preferences: await settings.getStoredPreferences(),
    sites: (await settings.listSites()).map(([site, overrides]) => ({ site, ...overrides })),
    replacements: await replacements.listReplacements(),
    dismissals: await dismissals.listDismissals(),
    dictionary: await dictionary.listWords(),
  };
}

/** Replaces the preferences, and adds to each list. If a write fails, the earlier ones are reverted. */
export async function restoreBackup(context: ServiceContext, backup: Backup): Promise<void> {
  const { dictionary, dismissals, replacements, settings } = context;
  const invalidIndex = backup.dictionary.findIndex((entry) => !parseWord(entry));
  if (invalidIndex >= 0) throw new UserFacingError('errorBackupValue', `dictionary.${invalidIndex}`);
  const previous = await createBackup(context);
  try {
    await replacements.updateReplacements(backup.replacements);
    await dictionary.addWords(backup.dictionary);
    await dismissals.addDismissals(backup.dismissals);
    await settings.restoreSettings(backup.preferences, backup.sites);
  } catch (error) {
    await revertRestore(context, backup, previous).catch(() => undefined);
    throw error;
  }
}

/** Returns the entries of `previous` that an entry of `restored` overwrote. */
function selectOverwritten<Entry>(previous: Entry[], restored: Entry[], getKey: (entry: Entry) => string): Entry[] {
  const restoredKeys = new Set(restored.map(getKey));
  return previous.filter((entry) => restoredKeys.has(getKey(entry)));
}

/** Returns to `previous`, the data before `restored` was merged. Later changes to other entries stay. */
export async function revertRestore(context: ServiceContext, restored: Backup, previous: Backup): Promise<void> {
  const { dictionary, dismissals, replacements, settings } = context;
  const previousKeys = new Set(previous.dictionary.map(getWordKey));
  await dictionary.removeWords(restored.dictionary.map(getWordKey).filter((key) => !previousKeys.has(key)));
  await replacements.updateReplacements(
    selectOverwritten(previous.replacements, restored.replacements, getShortcutKey),
    restored.replacements,
  );
  await dismissals.addDismissals(
    selectOverwritten(previous.dismissals, restored.dismissals, getDismissalKey),
    restored.dismissals,
  );
  await settings.restoreSettings(previous.preferences, [
    ...restored.sites.map(({ site }) => ({ site })),
    ...selectOverwritten(previous.sites, restored.sites, ({ site }) => site),
  ]);
}
