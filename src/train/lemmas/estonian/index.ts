// No tagged Estonian text may go into a model, so the lexicon, a hidden Markov model and rules label the corpora.

import { type LemmaMorph, listParses } from '../../../lemmatise/parses.ts';
import { getShape } from '../../../text/case.ts';
import { foldWord } from '../../../text/fold.ts';
import { memoize } from '../../../text/memoize.ts';
import { MorphParser } from '../../../text/morph-parser.ts';
import { GRAMMARS } from '../../morphology/index.ts';
import type { LemmaSources, LemmaTrainingData } from '../training-data.ts';
import { type Analysis, disambiguateSentences } from './disambiguate.ts';
import { reweightGrammar } from './grammar.ts';
import { NameIndex } from './names.ts';
import { applyRules } from './rules.ts';

const CORPORA = 'commonvoice estner fiction parliament school-essays tartu-l2-corrected wikipedia wordnet-examples';
const SENTENCES_PER_CORPUS = 6000;
const TOKEN = /\d+\.(?= \p{Ll})|\d+(?:[.,:]\d+)+|[\p{L}\d]+(?:['’-][\p{L}\d]+)*|\.+|[!?]+|\S/gu;
/** For a name, an analysis above this cost is more probably a chance match with a compound than correct. */
const MAX_NAME_ANALYSIS_COST = 17;
const MAX_WORD_ANALYSIS_COST = 19;
const UNKNOWN_COST = 99;
const MAY_BE_INFLECTED = /(?:[aeiudst]|[aeiou][bln])$/;

export function readEstonianData(sources: LemmaSources): LemmaTrainingData {
  const grammar = reweightGrammar(GRAMMARS.estonian(sources), sources.table);
  const corpora = CORPORA.split(' ').map((name) =>
    sources.readLines(`corpora/et/${name}.txt`).map((sentenceIndex): string[] => sentenceIndex.match(TOKEN) ?? []),
  );
  const listed = sources.table('lexicon/et/unilex.tsv').map(([word]) => word);
  const names = new NameIndex(corpora.flat(), listed);
  const sample = corpora.flatMap((all) =>
    all.filter((_, index) => index % Math.ceil(all.length / SENTENCES_PER_CORPUS) === 0),
  );
  return {
    sentences: labelSentences(sample, new MorphParser(new Map(grammar)), names).filter((words) =>
      words.every(({ pos }) => pos),
    ),
    isSelfLabelled: true,
    lexicalFeatures: names.listLemmas().map((name) => [name, 'name']),
    grammar,
    tokenisationRules: { clitics: [], hyphens: false, ordinals: true },
    epochCount: 2,
  };
}

/** A word that has no analysis but may be inflected gets no part of speech. */
function labelSentences(
  sentences: string[][],
  parser: MorphParser<LemmaMorph>,
  names: NameIndex,
): LemmaTrainingData['sentences'] {
  const getWordAnalyses = memoize(Infinity, (folded) => listWordAnalyses(parser, folded));
  const getNameAnalyses = memoize(Infinity, (folded) => listNameAnalyses(folded, getWordAnalyses(folded), names));
  const analyses = sentences.map((forms) =>
    forms.map((form, index) => {
      const folded = foldWord(form);
      const isSentenceInitial = index === 0 || !/[\p{L}\d,]/u.test(forms[index - 1]);
      const isUnknown = getWordAnalyses(folded)[0].cost > MAX_WORD_ANALYSIS_COST;
      const isCaseUninformative =
        isSentenceInitial || getShape(form) === 'upper' || getWordAnalyses(folded)[0].pos === 'PRON';
      const isName = /^\p{Lu}/u.test(form) && (!isCaseUninformative || isUnknown || names.isName(folded));
      return isName ? getNameAnalyses(folded) : getWordAnalyses(folded);
    }),
  );
  return disambiguateSentences(analyses).map((selected, sentenceIndex) =>
    applyRules(
      selected.map((analysis, index) => ({
        ...analysis,
        form: sentences[sentenceIndex][index],
        analyses: analyses[sentenceIndex][index],
      })),
    ),
  );
}

function listWordAnalyses(parser: MorphParser<LemmaMorph>, word: string): Analysis[] {
  const createSingleAnalysis = (pos: string, cost: number = 0, lemma: string = word): Analysis[] => [
    { lemma, pos, ending: '', cost },
  ];
  if (/^\d+\.$/.test(word)) return createSingleAnalysis('ADJ');
  if (/^\d[\d\p{P}]*$/u.test(word)) return createSingleAnalysis('NUM');
  if (!/[\p{L}\d]/u.test(word)) return createSingleAnalysis(/^[\p{S}%&§]/u.test(word) ? 'SYM' : 'PUNCT');
  // An abbreviation takes its ending after a hyphen: USA-s.
  const abbreviation = /^(.+)-i?(?:sse|st|le|lt|ks|ga|s|l|d|t|i)$/.exec(word)?.[1];
  if (abbreviation) return createSingleAnalysis('NOUN', UNKNOWN_COST, abbreviation);
  const analyses = listParses(parser, word)
    .filter(({ isDerivationBase }) => !isDerivationBase)
    .map(({ lemma, pos, endings, cost }) => ({
      lemma,
      pos,
      ending: endings[0] ?? '',
      cost: cost + (pos === 'PROPN' ? 4 : 0),
    }))
    .sort((a, b) => a.cost - b.cost);
  if (analyses.length) return analyses;
  if (/\d/.test(word)) return createSingleAnalysis('PROPN', UNKNOWN_COST);
  return MAY_BE_INFLECTED.test(word)
    ? createSingleAnalysis('', UNKNOWN_COST, '')
    : createSingleAnalysis('NOUN', UNKNOWN_COST);
}

function listNameAnalyses(word: string, wordAnalyses: Analysis[], names: NameIndex): Analysis[] {
  const listed = wordAnalyses.filter(({ pos }) => pos === 'PROPN');
  const nouns = wordAnalyses.filter(
    ({ pos, cost }) => (pos === 'NOUN' || pos === 'ADJ') && cost < MAX_NAME_ANALYSIS_COST,
  );
  const analyses = listed.length ? listed : nouns.map((analysis) => ({ ...analysis, pos: 'PROPN' }));
  const lemma = (wordAnalyses[0].cost === UNKNOWN_COST && wordAnalyses[0].lemma) || names.findLemma(word);
  return analyses.length ? analyses : [{ lemma, pos: 'PROPN', ending: '', cost: 0 }];
}
