import { getShape } from '../text/case.ts';
import { Analyser } from './analyser.ts';
import { type AnalysedWord, analyseWord } from './features.ts';
import {
  createTagVector,
  findMaxIndex,
  multiplyVectors,
  runForwardBackward,
  runViterbi,
  sumValues,
} from './inference.ts';
import { computeAffixEdit } from './lemma-rules.ts';
import type { LemmaModel, TokenisationRules } from './model.ts';
import { type ScoredWord, scoreWord } from './scoring.ts';
import { type Reading, type Strategy, TAGS, type TaggedWord } from './types.ts';
import { Weights } from './weights.ts';

/** A lemma's score for each part of speech, with the form and probability mass of its main reading. */
interface LemmaMarginal {
  lemma: string;
  tagScores: number[];
  form: string;
  mass: number;
}

/** Chooses lemmas and parts of speech for a sentence whose words may each have several readings. */
export class Tagger {
  readonly analyser: Analyser;
  readonly tokenisationRules: TokenisationRules;
  readonly #weights: Weights;
  readonly #transitionScores: Float32Array;

  constructor({ lexicon, tokenisationRules, weights }: LemmaModel) {
    this.analyser = new Analyser(lexicon);
    this.tokenisationRules = tokenisationRules;
    this.#weights = Weights.fromStored(weights);
    this.#transitionScores = weights.transitions.map(Math.exp);
  }

  /** The readings of each word are ordered by descending probability. */
  tagSentence(sentence: Reading[][], strategy: Strategy): TaggedWord[] {
    const words = sentence.map(([{ text }]) => analyseWord(this.analyser, text));
    const scored = words.map((_, index) => scoreWord(this.#weights, words, index));
    const { before, after } = runForwardBackward(
      scored.map(({ emissionScore }) => emissionScore),
      this.#transitionScores,
    );
    const contexts = before.map((message, index) => multiplyVectors(message, after[index]));
    const marginals = sentence.map(([first, ...others], index) => {
      const alternatives = (strategy === 'pipeline' ? [] : others).map(({ text, probability }) => {
        const word = analyseWord(this.analyser, text);
        return { word, probability, ...scoreWord(this.#weights, words, index, word) };
      });
      return marginaliseReadings(
        [{ word: words[index], probability: first.probability, ...scored[index] }, ...alternatives],
        contexts[index],
      );
    });
    const emissionScores = marginals.map((wordMarginals) =>
      TAGS.map((_, tag) => Math.max(...wordMarginals.map(({ tagScores }) => tagScores[tag]))),
    );
    const tags =
      strategy === 'marginalised'
        ? emissionScores.map((emissionScore, index) => findMaxIndex(multiplyVectors(emissionScore, contexts[index])))
        : runViterbi(emissionScores, this.#transitionScores);
    return tags.map((tag, index) => {
      const { form, lemma } = marginals[index][findMaxIndex(marginals[index].map(({ tagScores }) => tagScores[tag]))];
      return { form, lemma: this.#restoreCase(lemma, form, TAGS[tag]), pos: TAGS[tag] };
    });
  }

  /** Names, abbreviations and non-words keep their typed case. */
  #restoreCase(lemma: string, form: string, pos: string): string {
    const { prefix, stem, suffix } = computeAffixEdit(form.toLowerCase(), lemma);
    const typedStem = form.slice(prefix[0].length, prefix[0].length + stem.length);
    const isAbbreviation = getShape(form) === 'inner' && getShape(typedStem) === 'upper';
    const casedLemma = prefix[1] + typedStem + suffix[1];
    const keepsCase = isAbbreviation || ['PROPN', 'X', 'SYM', 'PUNCT', 'NUM'].includes(pos);
    if (keepsCase && casedLemma.toLowerCase() === lemma && (pos !== 'NUM' || getShape(form) !== 'title'))
      return casedLemma;
    return this.analyser.findCasedLemma(lemma, pos) ?? lemma;
  }
}

/** Sums P(lemma, tag | reading) P(reading | typed) over the readings, leaving out the factor that `context` gives a tag. */
function marginaliseReadings(
  readings: (ScoredWord & { word: AnalysedWord; probability: number })[],
  context: number[],
): LemmaMarginal[] {
  const marginals = new Map<string, LemmaMarginal>();
  for (const { word, probability, tagScores, emissionScore } of readings) {
    const scale = probability / sumValues(multiplyVectors(emissionScore, context));
    word.candidates.forEach(({ lemma }, rank) => {
      const marginal = marginals.get(lemma) ?? { lemma, tagScores: createTagVector(0), form: word.form, mass: 0 };
      const mass = scale * sumValues(multiplyVectors(tagScores[rank], context));
      if (mass > marginal.mass) Object.assign(marginal, { form: word.form, mass });
      marginal.tagScores = marginal.tagScores.map((tagScore, tag) => tagScore + scale * tagScores[rank][tag]);
      marginals.set(lemma, marginal);
    });
  }
  return [...marginals.values()];
}
