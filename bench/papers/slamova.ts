// Exact match on 500 misspelt Kazakh words, with and without a model of the keyboard.
import { CandidateGenerator } from '../../src/engine/candidates/candidate-generator.ts';
import type { Checker } from '../../src/engine/checker.ts';
import { MAX_MATCH_COST } from '../../src/engine/error-model/automaton-search.ts';
import { ErrorModel } from '../../src/engine/error-model/error-model.ts';
import type { LanguageResources } from '../../src/engine/resources.ts';
import type { Descriptor } from '../../src/languages/descriptor.ts';
import { foldWord } from '../../src/text/fold.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import { correctsError, formatPercent, loadDecoderContext, printTable, readExamples } from './measuring.ts';

const SETS = ['krcs', 'synthetic-typos'];
const WORD_COUNT = 500;
const MAX_EDIT_COUNT = 2;

/** Returns a generator with no learned edits: it has only the keyboard and fallback characters that `overrides` leaves. */
function createKeyboardGenerator(resources: LanguageResources, overrides: Partial<Descriptor>): CandidateGenerator {
  const tables = { ...resources.body.errorModel, keyboardWeight: 1, rules: [] };
  return new CandidateGenerator(
    resources,
    new ErrorModel(tables, { ...resources.descriptor, ...overrides }, resources.lexicon.alphabet),
  );
}

export async function measureSlamova(data: DataDirectory, checker: Checker): Promise<void> {
  const { resources } = await loadDecoderContext(checker, 'kk');
  const sets = SETS.map((set) =>
    readExamples(data, `kk/${set}.dev`)
      .flatMap(({ text, edits }) => edits.map((error) => ({ text, error })))
      .slice(0, WORD_COUNT),
  );
  const measureWithoutContext = (overrides: Partial<Descriptor>): string[] => {
    const generator = createKeyboardGenerator(resources, overrides);
    return sets.map((errors) => {
      const corrected = errors.filter(({ text, error }) => {
        const [best] = generator.findNearestWords(
          foldWord(text.slice(error.start, error.end)),
          MAX_MATCH_COST,
          MAX_EDIT_COUNT,
        );
        return correctsError(text, error, best?.text, error);
      });
      return formatPercent(corrected.length, errors.length);
    });
  };
  const inContext: string[] = [];
  for (const errors of sets) {
    let corrected = 0;
    for (const { text, error } of errors) {
      const { issues } = await checker.check(text, { language: 'kk' });
      if (issues.some((issue) => correctsError(text, issue, issue.suggestions[0], error))) corrected++;
    }
    inContext.push(formatPercent(corrected, errors.length));
  }
  printTable(
    'Misspelt words whose first correction is right, in percent. The first three rows are told which word is wrong and see no context; Tuzet must find it in its message.',
    ['system', 'published', ...SETS.map((set, index) => `${set} (${sets[index].length} words)`)],
    [
      [
        'No keyboard model',
        '',
        ...measureWithoutContext({
          keyboards: { [resources.descriptor.layout]: { rows: [] } },
          fallbackCharacters: {},
        }),
      ],
      ['Neighbouring keys', '', ...measureWithoutContext({ fallbackCharacters: {} })],
      ['Neighbouring keys and Russian letters for Kazakh ones', '85.40', ...measureWithoutContext({})],
      ['Tuzet', '', ...inContext],
    ],
  );
}
