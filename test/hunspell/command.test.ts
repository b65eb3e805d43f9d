import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { getFirstSuggestions, runTuzet, scratch, writeTestFile } from '../cli/tuzet.ts';
import { createArchive, formatStems, getPublishedPath, readPublished, SMALL } from './dictionaries.ts';

const TIMEOUT_MS = 180_000;

describe('published dictionaries', () => {
  beforeAll(() => {
    for (const code of ['es', 'de']) {
      const { stdout, stderr } = runTuzet(['train', getPublishedPath(code, 'dic'), '--out', `${code}.tzm`]);
      expect(stdout + stderr).toMatch(new RegExp(`^Wrote ${code}.tzm [^%]*\\(${code}\\), from index.dic.\n$`));
    }
  }, TIMEOUT_MS);

  test.each([
    ['es', 'Los niños no saben lo que significa esa palabra.', {}],
    ['es', 'Mañana vamos a la bibloteca con los estudiantes.', { bibloteca: 'biblioteca' }],
    ['es', 'No tengo mucha informacion sobre el tema.', { informacion: 'información' }],
    ['es', 'Ayer hablé con Nursultan sobre el viaje a barcelona.', { barcelona: 'Barcelona' }],
    ['es', 'Creo que nosotros lo desempolvaríamso con mucho cuidado.', { desempolvaríamso: 'desempolvaríamos' }],
    ['es', 'I think it is posible to come tomorrow.', { posible: 'possible' }],
    ['de', 'Der Gartenzaunpfosten steht seit gestern vor dem Haus.', {}],
    ['de', 'Wir haben den Wohnungsschlüsesl in der Küche gefunden.', { Wohnungsschlüsesl: 'Wohnungsschlüssel' }],
  ])('%s: %s', (code, text, expected) => {
    expect(getFirstSuggestions(text, '--pack', `${code}.tzm`)).toEqual(expected);
  });

  test('a rejected word with no fix is unknown, and never sure', () => {
    const { stdout } = runTuzet(
      ['check', '--jsonl', '--pack', 'es.tzm'],
      'Hoy vamos a la casa de los zrukfanglos con ellos.',
    );
    expect(JSON.parse(stdout).issues).toMatchObject([{ kind: 'unknown', sure: false }]);
  });
});

test('reads the chosen variety from an archive, and ignores its hyphenation file', () => {
  const archive = createArchive({
    'hyph_es.dic': 'UTF-8\na1b',
    'dictionaries/es_ES.aff': SMALL.affixes,
    'dictionaries/es_ES.dic': SMALL.stems,
    'dictionaries/es_MX.aff': SMALL.affixes,
    'dictionaries/es_MX.dic': `${SMALL.stems}alberca/S\n`,
  });
  writeTestFile('spanish.oxt', archive);
  expect(runTuzet(['train', 'spanish.oxt', '-o', 'small.tzm']).stdout).toContain('Español (es), from es_ES.dic');
  expect(runTuzet(['train', 'spanish.oxt', '-o', 'small.tzm', '--variety', 'es-MX']).stdout).toContain('es_MX.dic');
  expect(getFirstSuggestions('las albrecas', '--pack', 'small.tzm', '-l', 'es')).toEqual({ albrecas: 'albercas' });
});

test('--text adds context, and is the only source of a reported quality', { timeout: TIMEOUT_MS }, () => {
  const nouns = ['casa', 'ventana', 'niño', 'casas', 'ventanas', 'niños', 'grande', 'pequeña'];
  const lines = Array.from({ length: 4096 }, (_, index) => {
    const [first, second, third, fourth] = [0, 3, 6, 9].map((shift) => nouns[(index >> shift) & 7]);
    return `La ${first} de ${second} es una ${third} y un ${fourth} muy grata en el gato.`;
  });
  writeTestFile('corpus/text.txt', lines.join('\n'));
  writeTestFile('context/es.aff', SMALL.affixes);
  writeTestFile('context/es.dic', `${SMALL.stems}grata\ngato\n`);
  const { stdout } = runTuzet(['train', 'context/es.dic', '--text', 'corpus', '-o', 'context.tzm']);
  expect(stdout).toMatch(/held back[\s\S]*stores a sample/);
  const options = ['--pack', 'context.tzm', '-l', 'es'];
  expect(getFirstSuggestions('un niño muy grato en el', ...options)).toEqual({ grato: 'grata' });
  expect(getFirstSuggestions('muy grata en el grato.', ...options)).toEqual({ grato: 'gato' });
});

test.each([
  ['alone.dic', () => SMALL.stems, 'together with its .aff'],
  ['broken.xpi', () => 'not an archive', 'not a readable'],
  ['theme.xpi', () => createArchive({ 'manifest.json': '{}' }), 'together with its .aff'],
  ['unnamed.oxt', () => createArchive({ 'words.aff': '', 'words.dic': formatStems('zork') }), 'give --code'],
  ['huge.oxt', () => createArchive({ 'es.aff': '', 'es.dic': new Uint8Array(65 * 2 ** 20) }), 'larger than 64 MB'],
])('refuses %s and writes nothing', (name, createContent, message) => {
  writeTestFile(name, createContent());
  const { status, stderr } = runTuzet(['train', name, '-o', 'refused.tzm']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(join(scratch, 'refused.tzm'))).toBe(false);
});

describe.each([
  ['with flags', (text: string) => text],
  ['as a plain list', (text: string) => text.replace(/\/.*/g, '')],
])('a whole language %s', (_, transform) => {
  const writeList = () => writeTestFile('list/es.txt', transform(readPublished('es').stems.toString()));

  test('is refused as a corpus', () => {
    writeList();
    const { stderr } = runTuzet(['train', 'list', '--code', 'es', '--name', 'Español', '-o', 'refused.tzm']);
    expect(stderr).toMatch(/word list.*tuzet train X.dic/);
  });

  test('is refused as a personal dictionary', () => {
    expect(runTuzet(['check', '--dictionary', writeList()], 'posible').stderr).toMatch(/whole language.*tuzet train/);
  });
});
