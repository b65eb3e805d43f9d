// Enforces the layer order of docs/architecture.md on every relative import in src, type-only ones included.
import { globSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE_DIRECTORY = join(import.meta.dirname, '../src');
const IMPORT = /(?:\bfrom |\bimport ?\(?)'(\.[^']*\.tsx?)(?:\?\w+)?'/g;

const ENGINE = ['text', 'languages', 'model', 'engine'];
const FEATURES = [...ENGINE, 'dictionary', 'normalise', 'lemmatise', 'detectors'];
const MESSAGES = ['text', 'engine/types.ts', 'protocol', 'locales'];
const DICTIONARY_COMPILER = ['compile', 'dictionary-error', 'dictionary-files'].map(
  (name) => `train/hunspell/${name}.ts`,
);
/** For each directory of src, the other directories and files that it may import. */
const ALLOWED_IMPORTS: Record<string, string[]> = {
  text: [],
  languages: ['text'],
  model: ['text', 'languages'],
  engine: ENGINE,
  dictionary: ENGINE,
  normalise: ENGINE,
  lemmatise: ENGINE,
  detectors: ENGINE,
  protocol: MESSAGES,
  locales: MESSAGES,
  service: [...FEATURES, ...MESSAGES, ...DICTIONARY_COMPILER],
  editor: MESSAGES,
  content: [...MESSAGES, 'editor'],
  storage: [...MESSAGES, 'service'],
  background: [...MESSAGES, 'service', 'storage'],
  web: [...FEATURES, ...MESSAGES, 'editor', 'service', 'storage'],
  // The first-run page attaches the editor to its practice field.
  popup: [...MESSAGES, 'languages', 'dictionary', 'editor', 'content', 'train/hunspell/dictionary-files.ts'],
  library: FEATURES,
  train: [...FEATURES, 'library'],
  cli: [...FEATURES, 'library', 'train'],
};
/** Lowest first. The modules of one layer do not import each other. Other top-level files are above all layers. */
const ENGINE_LAYERS = [
  ['types.ts'],
  ['lexicon'],
  ['error-model', 'language-model'],
  ['resources.ts'],
  ['language-id'],
  ['candidates'],
  ['lattice'],
  ['ranking', 'conventions', 'conversion'],
];

const importsByFile = new Map(
  globSync('**/*.{ts,tsx}', { cwd: SOURCE_DIRECTORY })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !path.endsWith('.test.ts'))
    .map((path) => {
      const matches = readFileSync(join(SOURCE_DIRECTORY, path), 'utf8').matchAll(IMPORT);
      return [path, Array.from(matches, ([, specifier]) => posix.join(posix.dirname(path), specifier))];
    }),
);

/** Returns each import for which `isViolation` holds. It receives the path segments of both files. */
function findViolations(isViolation: (importer: string[], imported: string[]) => boolean): string[] {
  return [...importsByFile].flatMap(([importer, imports]) =>
    imports.filter((path) => isViolation(importer.split('/'), path.split('/'))).map((path) => `${importer} → ${path}`),
  );
}

function getEngineLayer(name: string): number {
  const layer = ENGINE_LAYERS.findIndex((names) => names.includes(name));
  if (layer < 0 && !name.endsWith('.ts')) throw new Error(`ENGINE_LAYERS lacks the directory engine/${name}`);
  return layer < 0 ? Infinity : layer;
}

test('every relative import resolves to a file in src', () => {
  expect(importsByFile.get('engine/index.ts')).toContain('engine/checker.ts');
  expect(findViolations((_, imported) => !importsByFile.has(imported.join('/')))).toEqual([]);
});

test('each directory imports only the directories that ALLOWED_IMPORTS lists', () => {
  const isAllowed = ([directory]: string[], imported: string[]) =>
    [directory, ...(ALLOWED_IMPORTS[directory] ?? [])].some(
      (path) => path === imported[0] || path === imported.join('/'),
    );
  expect(findViolations((importer, imported) => !isAllowed(importer, imported))).toEqual([]);
});

test('each engine layer imports only lower layers', () => {
  const violations = findViolations(([importerRoot, importer], [importedRoot, imported]) => {
    if (importerRoot !== 'engine' || importedRoot !== 'engine' || importer === imported) return false;
    return getEngineLayer(importer) < Infinity && getEngineLayer(imported) >= getEngineLayer(importer);
  });
  expect(violations).toEqual([]);
});

test('morphology training does not import the lemmatiser or its training', () => {
  const isLemmaModule = (path: string[]) => path[0] === 'lemmatise' || path[1] === 'lemmas';
  expect(findViolations((importer, imported) => importer[1] === 'morphology' && isLemmaModule(imported))).toEqual([]);
});

test('the import graph has no cycle', () => {
  const cycles: string[] = [];
  const visited = new Set<string>();
  const visitFile = (path: string, ancestors: string[]): void => {
    if (ancestors.includes(path)) cycles.push([...ancestors.slice(ancestors.indexOf(path)), path].join(' → '));
    if (visited.has(path)) return;
    visited.add(path);
    for (const imported of importsByFile.get(path) ?? []) visitFile(imported, [...ancestors, path]);
  };
  for (const path of importsByFile.keys()) visitFile(path, []);
  expect(cycles).toEqual([]);
});
