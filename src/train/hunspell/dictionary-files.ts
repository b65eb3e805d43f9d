// Finds the .dic and .aff pair among loose files, or in a LibreOffice .oxt or Firefox .xpi archive.
import { unzipSync } from 'fflate';
import { DictionaryError, HUNSPELL_LIMITS } from './dictionary-error.ts';

export interface DictionaryFiles {
  /** The file name with no directory or extension, such as `es_ES`. */
  baseName: string;
  affixes: Uint8Array;
  stems: Uint8Array;
}

export interface NamedFile {
  name: string;
  file: Blob;
}

interface FileEntry {
  name: string;
  size: number;
}

const ARCHIVE_NAME = /\.(oxt|xpi|zip)$/i;

export function isDictionaryFileName(name: string): boolean {
  return ARCHIVE_NAME.test(name) || /\.(dic|aff)$/i.test(name);
}

function getBaseName(path: string): string {
  return path.replace(/^.*[/\\]/, '').slice(0, -'.dic'.length);
}

/** Returns the language and region of a name such as `de_DE_frami` or `pt-BR`. */
export function parseLocale(baseName: string): { code: string; region?: string } | undefined {
  const match = /^([a-z]{2,3})(?:[_-]([a-z]{2}))?(?![a-z])/i.exec(baseName);
  return match ? { code: match[1].toLowerCase(), region: match[2]?.toUpperCase() } : undefined;
}

/** Ranks a dictionary by the first of `locales` that it matches, and then by being its language's main region. */
function scoreLocale(name: string, locales: readonly string[]): number {
  const { code, region } = parseLocale(getBaseName(name)) ?? {};
  if (!code) return 0;
  const preferred = locales.map(parseLocale).filter((locale) => locale?.code === code);
  const isMainRegion = !region || region === new Intl.Locale(code).maximize().region;
  return (
    4 * +preferred.some((locale) => region && locale?.region === region) + 2 * +(preferred.length > 0) + +isMainRegion
  );
}

function selectPair<T extends FileEntry>(entries: readonly T[], locales: readonly string[]): [stems: T, affixes: T] {
  const entriesByName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const [pair] = entries
    .filter(({ name }) => /\.dic$/i.test(name) && !getBaseName(name).startsWith('.'))
    .flatMap((stems): [T, T][] => {
      const affixes = entriesByName.get(stems.name.toLowerCase().replace(/dic$/, 'aff'));
      return affixes ? [[stems, affixes]] : [];
    })
    .sort(([a], [b]) => scoreLocale(b.name, locales) - scoreLocale(a.name, locales) || b.size - a.size);
  if (!pair) throw new DictionaryError('noDictionary');
  if (pair[0].size + pair[1].size > HUNSPELL_LIMITS.unpackedMegabytes * 2 ** 20) {
    throw new DictionaryError('unpackedSize');
  }
  return pair;
}

function extractDictionary(archive: Uint8Array, locales: readonly string[]): DictionaryFiles {
  try {
    const entries: FileEntry[] = [];
    unzipSync(archive, { filter: ({ name, originalSize }) => entries.push({ name, size: originalSize }) < 0 });
    const [stems, affixes] = selectPair(entries, locales);
    // An entry is inflated into a buffer of its declared size, so the declared size bounds the memory.
    const pendingSizes = new Map([stems, affixes].map(({ name, size }) => [name, size]));
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => pendingSizes.get(name) === originalSize && pendingSizes.delete(name),
    });
    return { baseName: getBaseName(stems.name), stems: files[stems.name], affixes: files[affixes.name] };
  } catch (error) {
    throw error instanceof DictionaryError ? error : new DictionaryError('archive');
  }
}

/** Of several dictionaries, reads the one that best matches `locales`, such as `es-MX`. */
export async function readDictionaryFiles(
  files: readonly NamedFile[],
  locales: readonly string[],
): Promise<DictionaryFiles> {
  const readBytes = async ({ file }: NamedFile): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  const archive = files.find(({ name }) => ARCHIVE_NAME.test(name));
  if (archive) {
    if (archive.file.size > HUNSPELL_LIMITS.fileMegabytes * 2 ** 20) throw new DictionaryError('fileSize');
    return extractDictionary(await readBytes(archive), locales);
  }
  const entries = files.map((entry) => ({ ...entry, size: entry.file.size }));
  const [stems, affixes] = selectPair(entries, locales);
  return { baseName: getBaseName(stems.name), stems: await readBytes(stems), affixes: await readBytes(affixes) };
}
