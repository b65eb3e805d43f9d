import { hashText } from '../text/hash.ts';
import { memoize } from '../text/memoize.ts';
import { MorphParser } from '../text/morph-parser.ts';
import { computeAffixEdit, createLemmaGuesser, groupPairs } from './lemma-rules.ts';
import type { FormLemmaCount, LemmaLexicon } from './model.ts';
import { type LemmaMorph, listParses, type Parse } from './parses.ts';

/** A possible lemma of a form, with its context-free features. */
export interface Candidate {
  lemma: string;
  features: number[];
  /** Hashes of the lemma and of its last ending. Absent for a guessed lemma. */
  attested?: { lemma: number; ending: number };
}

export interface Analysis {
  candidates: Candidate[];
  /** Hashes of the possible parts of speech and of the most probable ending: features for neighbouring words. */
  ambiguityClass: number;
  ending: number;
}

/** A form with at least this training count has only the lemmas that it was attested with. */
const MIN_CLOSED_FORM_COUNT = 4;
/** No lemma is guessed for a form with a parse below this cost. */
const MAX_RELIABLE_PARSE_COST = 13;
const FORM_CACHE_SIZE = 50_000;

const bucketCount = (count: number): number => Math.round(Math.log(count));

/** Generates the candidate lemmas of a folded form. Models store the hashes of the feature strings built here. */
export class Analyser {
  readonly analyseForm = memoize(FORM_CACHE_SIZE, (form) => this.#computeAnalysis(form));
  readonly #byForm: Map<string, FormLemmaCount[]>;
  readonly #byLemma: Map<string, FormLemmaCount[]>;
  readonly #lexicalFeatures: Map<string, string[]>;
  readonly #guessLemmas: (form: string) => string[];
  readonly #parser: MorphParser<LemmaMorph>;

  constructor({ formLemmaCounts, lexicalFeatures, lemmaRules, grammar }: LemmaLexicon) {
    this.#byForm = groupPairs(formLemmaCounts.map((entry) => [entry[0], entry]));
    this.#byLemma = groupPairs(formLemmaCounts.map((entry) => [entry[1].toLowerCase(), entry]));
    this.#lexicalFeatures = groupPairs(lexicalFeatures);
    this.#guessLemmas = createLemmaGuesser(lemmaRules);
    this.#parser = new MorphParser(new Map(grammar));
  }

  getFormCount(form: string): number {
    return this.#byForm.get(form)?.reduce((sum, [, , , count]) => sum + count, 0) ?? 0;
  }

  /** Returns `lemma` in its attested case. */
  findCasedLemma(lemma: string, pos: string): string | undefined {
    return this.#byLemma.get(lemma)?.find((entry) => entry[2] === pos)?.[1];
  }

  #computeAnalysis(form: string): Analysis {
    const formLemmaCounts = this.#byForm.get(form) ?? [];
    const formCount = this.getFormCount(form);
    const parses = listParses(this.#parser, form);
    const evidence = groupPairs([
      ...formLemmaCounts.map(([, lemma, pos, count]): [string, string] => [
        lemma.toLowerCase(),
        `seen ${pos} ${Math.round((4 * count) / formCount)} ${Math.min(3, bucketCount(formCount))}`,
      ]),
      ...parses.flatMap((parse) => extractParseFeatures(parse, parses).map((text) => [parse.lemma, text] as const)),
    ]);
    const isReliable = formCount >= MIN_CLOSED_FORM_COUNT || parses[0]?.cost < MAX_RELIABLE_PARSE_COST;
    const lemmas = new Set([...evidence.keys(), ...(isReliable ? [form] : this.#guessLemmas(form))]);
    const unattested = `guess ${formCount > 0} ${Math.round(parses[0]?.cost / 4)}`;
    const candidates = [...lemmas].map((lemma): Candidate => {
      const features = new Set([...(evidence.get(lemma) ?? [unattested]), ...this.#extractLemmaFeatures(form, lemma)]);
      const ending = hashEnding(parses.find((parse) => parse.lemma === lemma));
      const attested = evidence.has(lemma) ? { lemma: hashText(lemma), ending } : undefined;
      return { lemma, features: [...features].map(hashText), attested };
    });
    const frequentTags = formLemmaCounts.filter(([, , , count]) => count * 10 >= formCount).map(([, , pos]) => pos);
    const probableParses = parses.filter(
      ({ cost, isDerivationBase }) => !isDerivationBase && cost < parses[0].cost + 2,
    );
    const ambiguityClass = [...new Set(formCount ? frequentTags : probableParses.map(({ pos }) => pos))].sort().join();
    return { candidates, ambiguityClass: hashText(ambiguityClass), ending: hashEnding(probableParses[0]) };
  }

  #extractLemmaFeatures(form: string, lemma: string): string[] {
    const { prefix, stem, suffix } = computeAffixEdit(form, lemma);
    const formLemmaCounts = this.#byLemma.get(lemma) ?? [];
    const tags = groupPairs(formLemmaCounts.map((entry) => [entry[2], entry]));
    const lexicalFeatures = [
      ...[...tags].map(([pos, forms]) => `${pos} ${Math.min(2, bucketCount(forms.length))}`),
      ...(this.#lexicalFeatures.get(lemma) ?? []),
    ];
    const status = formLemmaCounts.length ? 'seen' : lexicalFeatures.length ? 'listed' : 'new';
    return [
      `lemma ${lemma}`,
      `length ${Math.min(lemma.length, 9)} ${status}`,
      `tail ${suffix} ${status}`,
      ...[1, 2, 3].map((length) => `tail ${suffix} after ${stem.slice(-length)}`),
      `ends ${lemma.slice(-3)} ${status}`,
      ...lexicalFeatures.flatMap((feature) => [`clue ${feature}`, `clue ${feature} ${suffix}`]),
      ...(prefix[0] || prefix[1]
        ? extractPrefixFeatures(prefix, stem, suffix, status)
        : [`no head ${form.slice(0, 2)}`]),
    ];
  }
}

function hashEnding(parse: Parse | undefined): number {
  return hashText(parse?.endings.at(-1) ?? '');
}

function extractParseFeatures(
  { lemma, pos, endings, isDerivationBase, cost }: Parse,
  [best, ...others]: Parse[],
): string[] {
  const lowestCostParse = [best, ...others].find((parse) => parse.lemma === lemma && parse.pos === pos) ?? best;
  if (cost > lowestCostParse.cost + 1) return [];
  const costBucket = Math.ceil(1.5 * (lowestCostParse.cost - best.cost));
  return [
    `parse ${pos} ${isDerivationBase} ${costBucket}`,
    `parse ${pos} costs ${Math.round(lowestCostParse.cost / 3)}`,
    `parse ${pos} then ${endings.slice(0, 2)}`,
    `parse ${pos} last ${endings.at(-1)}`,
  ];
}

function extractPrefixFeatures([removed, added]: string[], stem: string, suffix: string[], status: string): string[] {
  return [
    `head ${removed} ${added}`,
    `head ${removed} ${added} before ${stem[0]}`,
    `head of ${removed.length} ${status}`,
    ...[1, 2, 3, 4].map((length) => `head ends ${removed.slice(-length)} ${added} before ${stem[0]}`),
    ...[2, 3, 4].map((length) => `head ends ${removed.at(-1)} ${added} before ${stem.slice(0, length)}`),
    `head ends ${removed.slice(-3)} tail ${suffix}`,
    `starts ${added}${stem.slice(0, 2)} ${status}`,
  ];
}
