// The backup file: JSON whose property names are a stored format. An incompatible change needs a new `BACKUP_VERSION`.
import * as v from 'valibot';
import { LAYOUT_NAMES } from '../engine/index.ts';
import { LOCALES } from '../locales/catalogue.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { SENSITIVITIES } from '../protocol/preferences.ts';

const BACKUP_FORMAT = 'tuzet-backup';
const BACKUP_VERSION = 1;

/** Long enough for a host name. */
const shortString = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));

const headerSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const contentsSchema = v.object({
  preferences: v.partial(
    v.object({
      language: shortString,
      layout: v.nullable(v.picklist(LAYOUT_NAMES)),
      sensitivity: v.picklist(SENSITIVITIES),
      preferredLanguages: v.pipe(v.array(shortString), v.maxLength(500)),
      autocorrect: v.boolean(),
      interfaceLanguage: v.nullable(v.picklist(LOCALES)),
    }),
  ),
  sites: v.array(v.object({ site: shortString, enabled: v.optional(v.boolean()), language: v.optional(shortString) })),
  replacements: v.array(v.object({ shortcut: v.string(), text: v.string() })),
  dismissals: v.array(v.object({ typed: shortString, suggestion: shortString, count: v.number() })),
  dictionary: v.array(v.string()),
});

export type Backup = v.InferOutput<typeof contentsSchema>;

export function formatBackup(backup: Backup): string {
  return `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...backup }, null, 2)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserFacingError(text.includes(BACKUP_FORMAT) ? 'errorBackupSyntax' : 'errorBackupForeign');
  }
}

/** Throws a `UserFacingError` that names the cause, or the path of the first invalid value. */
export function parseBackup(text: string): Backup {
  const json = parseJson(text);
  if (!v.is(headerSchema, json)) throw new UserFacingError('errorBackupForeign');
  if (json.version > BACKUP_VERSION) throw new UserFacingError('errorBackupNewer');
  const result = v.safeParse(contentsSchema, json, { abortEarly: true });
  if (!result.success) throw new UserFacingError('errorBackupValue', v.getDotPath(result.issues[0]) ?? '');
  return result.output;
}
