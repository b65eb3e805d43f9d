// A lemma model is a magic number and a format version, then a gzipped bundle.
import { gunzipSync, gzipSync } from 'node:zlib';
import { packBundle, unpackBundle } from '../model/bundle.ts';
import { ModelError } from '../model/model-error.ts';
import { LIMITS } from '../text/limits.ts';
import type { LemmaRules } from './lemma-rules.ts';
import type { LemmaMorph } from './parses.ts';
import type { StoredWeights } from './weights.ts';

/** The training count of a folded form with a lemma, in its most frequent case, and a part of speech. */
export type FormLemmaCount = [form: string, lemma: string, pos: string, count: number];

/** The context-free knowledge of a language's words. */
export interface LemmaLexicon {
  formLemmaCounts: FormLemmaCount[];
  /** Features of a lemma from word lists, such as being a verb root. */
  lexicalFeatures: [lemma: string, feature: string][];
  lemmaRules: LemmaRules;
  grammar: [lexicon: string, morphs: LemmaMorph[]][];
}

/** How the language's treebanks split text that has no spaces. The keys are stored in the file. */
export interface TokenisationRules {
  clitics: string[];
  hyphens: boolean;
  /** Whether a full stop after a number makes it an ordinal. */
  ordinals: boolean;
}

export interface LemmaModel {
  lexicon: LemmaLexicon;
  tokenisationRules: TokenisationRules;
  weights: StoredWeights;
}

/** `LemmaModel` under the keys of the file format. */
interface StoredLemmaModel {
  lexis: {
    sightings: FormLemmaCount[];
    clues: LemmaLexicon['lexicalFeatures'];
    rewrites: Record<'heads' | 'tails', LemmaRules['prefixRules']>;
    grammar: LemmaLexicon['grammar'];
  };
  splitting: TokenisationRules;
  weights: StoredWeights;
}

const MAGIC = 'TZLM';
const VERSION = 1;

export function packLemmaModel({ lexicon, tokenisationRules, weights }: LemmaModel): Uint8Array {
  const { formLemmaCounts, lexicalFeatures, lemmaRules, grammar } = lexicon;
  const rewrites = { heads: lemmaRules.prefixRules, tails: lemmaRules.suffixRules };
  const lexis = { sightings: formLemmaCounts, clues: lexicalFeatures, rewrites, grammar };
  const stored: StoredLemmaModel = { lexis, splitting: tokenisationRules, weights };
  return Buffer.concat([Buffer.from(MAGIC), Buffer.of(VERSION), gzipSync(packBundle(stored), { level: 9 })]);
}

export function unpackLemmaModel(file: Uint8Array, language?: string): LemmaModel {
  if (Buffer.from(file.subarray(0, MAGIC.length)).toString() !== MAGIC) throw new ModelError('foreign', language);
  if (file[MAGIC.length] > VERSION) throw new ModelError('newer', language);
  try {
    const bundle = gunzipSync(file.subarray(MAGIC.length + 1), { maxOutputLength: LIMITS.model });
    const { lexis, splitting, weights } = unpackBundle(new Uint8Array(bundle).buffer) as StoredLemmaModel;
    const lemmaRules = { prefixRules: lexis.rewrites.heads, suffixRules: lexis.rewrites.tails };
    const lexicon = {
      formLemmaCounts: lexis.sightings,
      lexicalFeatures: lexis.clues,
      lemmaRules,
      grammar: lexis.grammar,
    };
    return { lexicon, tokenisationRules: splitting, weights };
  } catch (cause) {
    throw new ModelError('damaged', language, { cause });
  }
}
