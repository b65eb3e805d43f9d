import { Analyser } from '../../lemmatise/analyser.ts';
import { analyseWord } from '../../lemmatise/features.ts';
import { type LemmaLexicon, packLemmaModel } from '../../lemmatise/model.ts';
import type { TaggedWord } from '../../lemmatise/types.ts';
import { hashText } from '../../text/hash.ts';
import { type Example, fitWeights } from './fit.ts';
import { countFormLemmas, countItems, learnLemmaRules } from './lemma-lexicon.ts';
import type { LemmaTrainingData } from './training-data.ts';

/** Each fold is analysed with the counts of the other folds, so that unseen words are as frequent as in use. */
const FOLD_COUNT = 10;
/** In self-labelled text, one in this many singleton forms is analysed without the grammar, to train the guesser. */
const MASKING_INTERVAL = 4;

/** Returns the bytes of a lemma model. Training is deterministic. */
export function trainLemmas({
  sentences,
  isSelfLabelled,
  lexicalFeatures,
  grammar,
  tokenisationRules,
  epochCount,
}: LemmaTrainingData): Uint8Array {
  const words = sentences.flat();
  const lexicon = {
    formLemmaCounts: isSelfLabelled ? [] : countFormLemmas(words),
    lexicalFeatures,
    lemmaRules: learnLemmaRules(words),
    grammar,
  };
  const examples = isSelfLabelled
    ? createMaskedExamples(sentences, lexicon)
    : createJackknifedExamples(sentences, lexicon);
  return packLemmaModel({ lexicon, tokenisationRules, weights: fitWeights(examples, epochCount) });
}

function createJackknifedExamples(sentences: TaggedWord[][], lexicon: LemmaLexicon): Example[] {
  const getFold = (index: number): number => Math.floor((index * FOLD_COUNT) / sentences.length);
  return Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const formLemmaCounts = countFormLemmas(sentences.filter((_, index) => getFold(index) !== fold).flat());
    const analyser = new Analyser({ ...lexicon, formLemmaCounts });
    return sentences
      .filter((_, index) => getFold(index) === fold)
      .map((labels) => ({ labels, words: labels.map(({ form }) => analyseWord(analyser, form)) }));
  }).flat();
}

function createMaskedExamples(sentences: TaggedWord[][], lexicon: LemmaLexicon): Example[] {
  const [analyser, maskedAnalyser] = [
    new Analyser(lexicon),
    new Analyser({ ...lexicon, grammar: [], lexicalFeatures: [] }),
  ];
  const counts = countItems(sentences.flat().map(({ form }) => form.toLowerCase()));
  const isMasked = (form: string): boolean =>
    counts.get(form.toLowerCase()) === 1 && hashText(form) % MASKING_INTERVAL === 0;
  return sentences.map((labels) => ({
    labels,
    words: labels.map(({ form }) => analyseWord(isMasked(form) ? maskedAnalyser : analyser, form)),
  }));
}
