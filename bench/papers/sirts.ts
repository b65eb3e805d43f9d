// Sirts's baseline and six systems, measured on our dev sets: node bench/papers/sirts.ts DATA_DIRECTORY [LANGUAGE...]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SYSTEM, Lemmatiser, packagedLemmaFiles, type System } from '../../src/lemmatise/index.ts';
import { createChecker } from '../../src/library/open-models.ts';
import { memoizeLast } from '../../src/text/memoize.ts';

const SETS = ['et/ewt', 'et/edt', 'en/ewt', 'kk/ud-ktb', 'zu/sadilar2', 'xh/sadilar2'];
const SYSTEMS: [name: string, published: number, system: System][] = [
  ['Baseline', 91.1, { correct: 'none', strategy: 'pipeline' }],
  ['Non-word pipeline', 92.15, { correct: 'non-word', strategy: 'pipeline' }],
  ['Non-word marginalised', 90.95, { correct: 'non-word', strategy: 'marginalised' }],
  ['Non-word HMM', 90.95, { correct: 'non-word', strategy: 'hmm' }],
  ['Real-word pipeline', 92, { correct: 'real-word', strategy: 'pipeline' }],
  ['Real-word marginalised', 90.8, { correct: 'real-word', strategy: 'marginalised' }],
  ['Real-word HMM', 89.83, { correct: 'real-word', strategy: 'hmm' }],
];

/** Percentages of the words, punctuation aside, with the right lemma, and with the right part of speech too. */
interface Score {
  lemma: number;
  both: number;
}

async function measureSet(dataPath: string, set: string): Promise<Score[]> {
  const [language] = set.split('/');
  const checker = await createChecker();
  const readings = memoizeLast((text) => checker.readings(text, { language }));
  const lemmatiser = new Lemmatiser({ readings }, packagedLemmaFiles());
  const correctCounts = SYSTEMS.map(() => ({ lemma: 0, both: 0 }));
  let wordCount = 0;
  for (const block of readFileSync(join(dataPath, `lemmas/${set}.dev.tsv`), 'utf8')
    .trim()
    .split(/\n\n+/)) {
    const rows = block.split('\n').map((line) => line.split('\t'));
    const text = rows.map(([form]) => form).join(' ');
    wordCount += rows.filter(([, , pos]) => pos !== 'PUNCT').length;
    for (const [index, [, , system]] of SYSTEMS.entries()) {
      const tokens = (await lemmatiser.lemmatise(text, { language, ...system })).flatMap((item) => item.tokens);
      let start = 0;
      for (const [form, lemma, pos] of rows) {
        const token = tokens.find((item) => item.start === start);
        start += form.length + 1;
        if (pos === 'PUNCT' || token?.lemma?.toLowerCase() !== lemma.toLowerCase()) continue;
        correctCounts[index].lemma++;
        if (token.pos === pos) correctCounts[index].both++;
      }
    }
  }
  return correctCounts.map(({ lemma, both }) => ({ lemma: (100 * lemma) / wordCount, both: (100 * both) / wordCount }));
}

const [dataPath, ...languages] = process.argv.slice(2);
if (!dataPath) throw new Error('Usage: node bench/papers/sirts.ts DATA_DIRECTORY [LANGUAGE...]');
const sets = SETS.filter((set) => languages.length === 0 || languages.includes(set.split('/')[0]));
const columns: Score[][] = [];
for (const set of sets) columns.push(await measureSet(dataPath, set));

const formatRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;
console.log(
  'Lemma and part of speech both right, in percent; in brackets, the lemma alone. Her data differ from ours.\n',
);
console.log(formatRow(['system', 'published', ...sets, 'mean']));
console.log(`|${'---|'.repeat(sets.length + 3)}`);
SYSTEMS.forEach(([name, published, { correct, strategy }], index) => {
  const scores = columns.map((column) => column[index]);
  const computeMean = (key: keyof Score): number => scores.reduce((sum, score) => sum + score[key], 0) / scores.length;
  const cells = [...scores, { lemma: computeMean('lemma'), both: computeMean('both') }];
  const isDefault = correct === DEFAULT_SYSTEM.correct && strategy === DEFAULT_SYSTEM.strategy;
  const figures = cells.map(({ lemma, both }) => `${both.toFixed(2)} (${lemma.toFixed(2)})`);
  console.log(formatRow([isDefault ? `${name} (default)` : name, published.toFixed(2), ...figures]));
});
