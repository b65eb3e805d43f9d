// Turns labelled text into training examples for the ranker.
import { isKnownConfusion } from '../../engine/candidates/candidate.ts';
import { createDecoderContext } from '../../engine/lattice/decoder-context.ts';
import type { Hypothesis } from '../../engine/lattice/lattice.ts';
import { isValidWord } from '../../engine/lexicon/lexicon.ts';
import { type PositionFeatures, TOKEN_FEATURE_NAMES } from '../../engine/ranking/feature-extractor.ts';
import type { RankingResult } from '../../engine/ranking/rank-position.ts';
import { rankSentence } from '../../engine/ranking/rank-sentence.ts';
import type { Ranking } from '../../engine/ranking/ranking.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import { foldWord } from '../../text/fold.ts';
import type { Span } from '../../text/span.ts';
import { tokeniseText } from '../../text/tokenised-text.ts';
import type { LabelledExample } from '../training-data.ts';
import { getLabel, isCorrectFix } from './labels.ts';

export interface RankerExample extends PositionFeatures {
  /** The indices of the correct hypotheses. Empty if the typed word is correct. */
  targets: number[];
  weight: number;
  isSynthetic: boolean;
}

export interface WeightedText {
  example: LabelledExample;
  weight: number;
  /** A synthetic text's unchanged words come from a corpus, which has unlabelled errors. */
  isSynthetic: boolean;
}

/** The posterior cost of the typed word above which it is taken for an unlabelled error, by the best hypothesis's kind. */
const UNLABELLED_ERROR_COST = { realWordConfusion: 8, knownMisspelling: 4, nonWord: 11 };
const SYNTHETIC_FEATURE = TOKEN_FEATURE_NAMES.indexOf('isSynthetic');
const NO_TEXT = tokeniseText('');

/** Training on these would teach that a common misspelling is often correct. */
function isUnlabelledError({ position: { word, token }, ranked, latticeCost }: RankingResult): boolean {
  const candidate = ranked[0]?.hypothesis.candidate;
  const isValid = isValidWord(word);
  if (candidate && isKnownConfusion(candidate))
    return latticeCost > UNLABELLED_ERROR_COST[isValid ? 'realWordConfusion' : 'knownMisspelling'];
  return token.shape === 'lower' && !isValid && latticeCost > UNLABELLED_ERROR_COST.nonWord;
}

/** Returns a copy of a synthetic `example` that the ranker cannot tell from a real one. */
export function relabelAsReal(example: RankerExample, weight: number): RankerExample {
  return { ...example, values: example.values.with(SYNTHETIC_FEATURE, 0), weight: weight * example.weight };
}

/** Returns an example for each labelled position that the last pass of `ranking` scores. */
export function collectExamples(
  resources: LanguageResources,
  ranking: Ranking,
  { example, weight, isSynthetic }: WeightedText,
): RankerExample[] {
  const { text, edits } = example;
  const field = tokeniseText(text);
  const context = createDecoderContext(resources, field, NO_TEXT);
  return field.sentences.flatMap((tokens) =>
    rankSentence(text, tokens, context, ranking).flatMap((result): RankerExample[] => {
      const { token, alternatives, forcedErrorKind } = result.position;
      const label = getLabel(example, token);
      if (forcedErrorKind || label === 'unlabelled' || (ranking.secondPass && !result.isRescored)) return [];
      if (label === 'correct' && isSynthetic && isUnlabelledError(result)) return [];
      const isCaseError = edits.some(
        ({ start, correct }) => start === token.start && foldWord(correct[0]) === token.key,
      );
      if (isCaseError) return [];
      const getSpan = ({ start, end }: Hypothesis): Span => ({ start: tokens[start].start, end: tokens[end - 1].end });
      const targets = alternatives.flatMap((hypothesis, index) =>
        hypothesis.candidate && isCorrectFix(example, getSpan(hypothesis), hypothesis.candidate.text) ? [index] : [],
      );
      if (label === 'error' && targets.length === 0) targets.push(alternatives.length);
      // The copy lets the pooled buffer be freed.
      const values = result.features.values.with(SYNTHETIC_FEATURE, +isSynthetic);
      return [{ ...result.features, values, targets, weight, isSynthetic }];
    }),
  );
}
