import type { LemmaLexicon, TokenisationRules } from '../../lemmatise/model.ts';
import { Counter } from '../counter.ts';
import { GRAMMARS } from '../morphology/index.ts';
import type { AnnotatedGrammar } from '../morphology/lexicon-builder.ts';
import { readEstonianData } from './estonian/index.ts';
import { createLemmaGrammar } from './lemma-lexicon.ts';
import { type LemmaSources, type LemmaTrainingData, splitTaggedSentences } from './training-data.ts';

const DEFAULT_TOKENISATION: TokenisationRules = { clitics: [], hyphens: false, ordinals: false };
const ENGLISH_WORD_COUNT = 60_000;

function readTreebank({ table }: LemmaSources, file: string): LemmaTrainingData {
  const sentences = splitTaggedSentences(table(file));
  return {
    sentences,
    isSelfLabelled: false,
    lexicalFeatures: [],
    grammar: [],
    tokenisationRules: DEFAULT_TOKENISATION,
    epochCount: 6,
  };
}

function readEnglishData(sources: LemmaSources): LemmaTrainingData {
  const counts = new Counter();
  for (const [word, count] of sources.table('lexicon/en/google-books-1gram.tsv'))
    counts.add(word.toLowerCase(), Number(count));
  const frequentWords = [...counts].sort((a, b) => b[1] - a[1]).slice(0, ENGLISH_WORD_COUNT);
  // The suffixes that a word takes in books distinguish a lemma from an inflected form, and a verb from a noun.
  const lexicalFeatures = frequentWords.map(([word, count]): [string, string] => {
    const stems = [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
    const takesSuffix = (ending: string): boolean => stems.some((stem) => counts.getCount(stem + ending) > count / 200);
    const hasPlural = (counts.get(`${word}s`) ?? counts.get(`${word.replace(/y$/, 'i')}es`) ?? 0) > count / 200;
    return [word, [hasPlural && 's', ...['ed', 'ing', 'est', 'ly'].filter(takesSuffix)].join(' ')];
  });
  const tokenisationRules = { clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"], hyphens: true, ordinals: false };
  return { ...readTreebank(sources, 'lemmas/en/ewt.train.tsv'), lexicalFeatures, tokenisationRules, epochCount: 4 };
}

function readKazakhData(sources: LemmaSources): LemmaTrainingData {
  const grammar = createLemmaGrammar(GRAMMARS.kazakh(sources), ({ role }) => (role.endsWith('-') ? '' : role));
  const stems = sources.table('lexicon/kk/apertium-stems.tsv');
  const classes = new Set(stems.map(([stem, kind]) => `${stem.toLowerCase()}\t${kind}`));
  const lexicalFeatures = [...classes].map((row) => row.split('\t') as [string, string]);
  return { ...readTreebank(sources, 'lemmas/kk/ud-ktb.train.tsv'), lexicalFeatures, grammar };
}

function readNguniData(
  sources: LemmaSources,
  code: string,
  buildGrammar: (sources: LemmaSources) => AnnotatedGrammar,
): LemmaTrainingData {
  // That list is derived from the training text, so with it the grammar would cover every training word.
  const table = (path: string): string[][] => (path.includes('sadilar2') ? [] : sources.table(path));
  const roots = [...buildGrammar({ ...sources, table }).lexicons.values()].flat();
  const lexicalFeatures: LemmaLexicon['lexicalFeatures'] = roots.flatMap(({ lemma, pos, count }) =>
    lemma === undefined ? [] : [[pos === 'verb' ? `${lemma}a` : lemma, `${pos} ${Math.round(Math.log1p(count))}`]],
  );
  const listed = new Set(table(`lexicon/${code}/nchlt-morphology.tsv`).map(([, , lemma]) => lemma.toLowerCase()));
  for (const lemma of listed) lexicalFeatures.push([lemma, 'listed']);
  return { ...readTreebank(sources, `lemmas/${code}/sadilar2.train.tsv`), lexicalFeatures };
}

/** For each language code, the function that reads its training data. */
export const LEMMA_RECIPES: Record<string, (sources: LemmaSources) => LemmaTrainingData> = {
  en: readEnglishData,
  et: readEstonianData,
  kk: readKazakhData,
  xh: (sources) => readNguniData(sources, 'xh', GRAMMARS.xhosa),
  zu: (sources) => readNguniData(sources, 'zu', GRAMMARS.zulu),
};
