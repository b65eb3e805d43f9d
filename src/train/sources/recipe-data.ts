import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInflectionGenerator } from '../../engine/lexicon/inflector.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import { DESCRIPTORS } from '../../languages/index.ts';
import { foldWord } from '../../text/fold.ts';
import { tokenise } from '../../text/tokens.ts';
import { Counter } from '../counter.ts';
import { collectErrorPairs } from '../error-model/confusions.ts';
import { estonianDictionaryForms } from '../lemmas/estonian/dictionary-forms.ts';
import { GRAMMARS } from '../morphology/index.ts';
import { readNeuralTables } from '../neural/read-neural-tables.ts';
import type { CalibrationSet, ErrorPair, LabelledExample, TrainingData, WordList } from '../training-data.ts';
import type { DataDirectory } from './data-directory.ts';
import { expandHunspellDictionary } from './hunspell.ts';
import { type Recipe, readRecipe } from './recipe.ts';

type TableReader = (file: string) => string[][];

/** Book counts are raised to this power, so that they fill gaps in everyday text without dominating it. */
const BIGRAM_COUNT_EXPONENT = 0.85;
const DICTIONARY_FORM_BUILDERS: Partial<Record<string, typeof estonianDictionaryForms>> = {
  estonian: estonianDictionaryForms,
};

async function readLists(
  { file, format, ...list }: Recipe['lists'][number],
  readTable: TableReader,
  directory: DataDirectory,
): Promise<WordList[]> {
  if (format === 'hunspell') {
    const { forms, unsuggested } = await expandHunspellDictionary(directory.resolveDictionary(file));
    // Any word takes the possessive clitic, so those forms are not listed.
    const toEntries = (words: string[]): WordList['words'] =>
      words.filter((word) => !word.endsWith("'s")).map((word) => [word, 1]);
    const offensive: WordList[] =
      list.role === 'guests' ? [] : [{ role: 'offensive', share: 0, words: toEntries(unsuggested) }];
    return [{ ...list, words: toEntries(forms) }, ...offensive];
  }
  if (format === 'text') {
    const counts = new Counter();
    for (const [line] of readTable(file)) for (const { key } of tokenise(line)) counts.add(key);
    return [{ ...list, words: [...counts] }];
  }
  const words = readTable(file).flatMap(([entry, count], rank): WordList['words'] => {
    const weight = format === 'counts' ? Number(count) + 1 : format === 'ranked' ? 1 / (rank + 30) : 1;
    return (list.role === 'names' ? entry.split(/[ -]/) : [entry]).map((word) => [word, weight]);
  });
  return [{ ...list, words }];
}

function readWordPairs({ wordPairs }: Recipe, readTable: TableReader): TrainingData['wordPairs'] {
  if (!wordPairs) return [];
  const counts = new Counter();
  for (const [pair, count] of readTable(wordPairs.file))
    if (!pair.includes("'")) counts.add(foldWord(pair), Number(count));
  return Array.from(counts, ([pair, count]) => [
    ...(pair.split(' ') as ErrorPair),
    (count * wordPairs.scale) ** BIGRAM_COUNT_EXPONENT,
  ]);
}

/** Parses labelled text (.jsonl), isolated pairs (.tsv) or correct text. */
export function parseExamples(file: string, lines: string[]): LabelledExample[] {
  if (file.endsWith('.jsonl')) return lines.map((line) => JSON.parse(line));
  if (!file.endsWith('.tsv')) return lines.map((text) => ({ text, edits: [], cased: true }));
  const rows = Map.groupBy(
    lines.map((line) => line.split('\t')),
    ([typed]) => typed,
  );
  return Array.from(rows, ([text, pairs]) => ({
    text,
    edits: [{ start: 0, end: text.length, correct: pairs.map(([, intended]) => intended) }],
  }));
}

/** Returns the example with its edits of other kinds unlabelled, or nothing if it has no edit of `kind`. */
function selectEditKind(example: LabelledExample, kind: string): LabelledExample[] {
  const { selected, others = [] } = Object.groupBy(example.edits, (edit) =>
    edit.kind === kind ? 'selected' : 'others',
  );
  const other = others.map(({ start, end }): [number, number] => [start, end]);
  return selected ? [{ ...example, edits: selected, other: [...(example.other ?? []), ...other] }] : [];
}

/** Returns each regular inflection of a set's first word, paired with the irregular forms that it is typed for. */
function listRegularisations(sets: string[][], descriptor: Descriptor): ErrorPair[] {
  const listInflections = createInflectionGenerator(descriptor);
  return sets.flatMap(([stem, suffix, ...forms]) =>
    listInflections(stem)
      .filter((inflection) => inflection.endsWith(suffix))
      .flatMap((inflection) => forms.map((form): ErrorPair => [inflection, form])),
  );
}

/** Returns the misspellings that some list contains, except those in a calibration set, whose figures they would inflate. */
function readCodespellPairs(
  directory: DataDirectory,
  lists: WordList[],
  calibrationSets: CalibrationSet[],
): ErrorPair[] {
  const attested = new Set(lists.flatMap(({ words }) => words.map(([word]) => foldWord(word))));
  const calibrationPairs = calibrationSets.flatMap(({ examples }) => collectErrorPairs({ pairs: [], examples }));
  const usable = attested.difference(new Set(calibrationPairs.map(([typed]) => typed)));
  return directory
    .readCodespellTable()
    .flatMap(([typed, intended]): ErrorPair[] => (usable.has(typed) ? [[typed, foldWord(intended)]] : []));
}

/** A file name that starts with `./` is relative to the recipe, and any other to `directory`. */
export async function readRecipeData(path: string, directory: DataDirectory): Promise<TrainingData> {
  const recipe = readRecipe(path);
  const descriptor = DESCRIPTORS.find(({ code }) => code === recipe.language);
  if (!descriptor) throw new Error(`${path}: there is no descriptor for the language "${recipe.language}"`);
  const buildGrammar = recipe.grammar === undefined ? undefined : GRAMMARS[recipe.grammar];
  if (recipe.grammar && !buildGrammar) throw new Error(`${path}: there is no grammar named "${recipe.grammar}"`);
  const buildForms = DICTIONARY_FORM_BUILDERS[recipe.grammar ?? ''];
  const table: TableReader = (file) => directory.readTable(file);
  // A local file has space-separated entries. In an entry, / separates columns and _ stands for a space.
  const readTable: TableReader = (file) =>
    file.startsWith('./')
      ? readFileSync(join(dirname(path), file), 'utf8')
          .split('\n')
          .filter((line) => line !== '' && !line.startsWith('#'))
          .flatMap((line) => line.split(' ').map((entry) => entry.replaceAll('_', ' ').split('/')))
      : directory.readTable(file);
  const readPairs = (files: string[]): ErrorPair[] =>
    files.flatMap(readTable).map(([typed, intended]) => [foldWord(typed), foldWord(intended)]);
  // The dictionary forms reuse the grammar of the lexicon, which is built from the same counts.
  let latestGrammar: ReturnType<(typeof GRAMMARS)[string]> | undefined;
  if (recipe.contextModel) directory.credits.set(recipe.contextModel.file, recipe.contextModel);
  const lists = (await Promise.all(recipe.lists.map((list) => readLists(list, readTable, directory)))).flat();
  const calibrationSets = recipe.budgets.map(({ kind, ...budget }) => ({
    ...budget,
    file: kind ? `${budget.file} (${kind})` : budget.file,
    examples: parseExamples(budget.file, directory.readEvaluationLines(budget.file)).flatMap((example) =>
      kind ? selectEditKind(example, kind) : example,
    ),
  }));
  return {
    descriptor,
    settings: recipe.settings,
    texts: recipe.texts.map(({ file, heldBack, ...text }) => ({
      ...text,
      heldOutFraction: heldBack,
      lines: [...new Set(directory.readLines(file))],
    })),
    lists,
    wordPairs: readWordPairs(recipe, readTable),
    pairs: readPairs(recipe.pairs),
    examples: recipe.cases.flatMap((file) => parseExamples(file, directory.readLines(file))),
    misspellings: [
      ...readPairs(recipe.misspellings),
      ...(recipe.codespell ? readCodespellPairs(directory, lists, calibrationSets) : []),
      ...listRegularisations(recipe.irregularForms.flatMap(readTable), descriptor),
    ],
    phrases: readPairs(recipe.phrases),
    homophones: recipe.homophones.flatMap(readTable),
    confusedSpellings: recipe.confusedSpellings.flatMap(readTable),
    optionalCharacters: recipe.optionalCharacters,
    neuralModel: recipe.contextModel && readNeuralTables(join(dirname(path), recipe.contextModel.file)),
    buildGrammar:
      buildGrammar &&
      ((counts) => {
        latestGrammar = buildGrammar({ table, counts });
        return latestGrammar;
      }),
    buildDictionaryForms:
      buildGrammar &&
      buildForms &&
      ((counts) => buildForms(latestGrammar ?? buildGrammar({ table, counts }), { table, counts })),
    calibrationSets,
  };
}
