import { CANDIDATE_FEATURES } from './candidate-features.ts';
import { type CandidateInput, createCandidateInput, type TokenInput } from './feature-inputs.ts';
import { TOKEN_FEATURES } from './token-features.ts';

export const TOKEN_FEATURE_NAMES: string[] = Object.keys(TOKEN_FEATURES);
export const CANDIDATE_FEATURE_NAMES: string[] = Object.keys(CANDIDATE_FEATURES);

const TOKEN_EXTRACTORS: ((input: TokenInput) => number)[] = Object.values(TOKEN_FEATURES);
const CANDIDATE_EXTRACTORS: ((input: CandidateInput) => number)[] = Object.values(CANDIDATE_FEATURES);
const MISSING_FEATURE_INDEX = CANDIDATE_FEATURE_NAMES.indexOf('isMissing');

/** The ranker's input for one position. Its hypotheses are the position's alternatives, then the missing word. */
export interface PositionFeatures {
  /** The token features, then the candidate features of each hypothesis. */
  values: Float32Array;
  /** Added to the score of each hypothesis: its cache bonus less that of the typed word. */
  scoreOffsets: number[];
}

const POOL_LENGTH = 2 ** 14;
let pool = { buffer: new ArrayBuffer(0), offset: 0 };

/** Returns zeros. A view of a shared buffer is several times cheaper than a new buffer. */
function allocateValues(length: number): Float32Array {
  if (pool.offset + 4 * length > pool.buffer.byteLength)
    pool = { buffer: new ArrayBuffer(4 * Math.max(length, POOL_LENGTH)), offset: 0 };
  const values = new Float32Array(pool.buffer, pool.offset, length);
  pool.offset += values.byteLength;
  return values;
}

export function extractFeatures(input: TokenInput): PositionFeatures {
  const { alternatives, original } = input.position;
  const values = allocateValues(TOKEN_EXTRACTORS.length + (alternatives.length + 1) * CANDIDATE_EXTRACTORS.length);
  const scoreOffsets: number[] = [];
  for (let index = 0; index < TOKEN_EXTRACTORS.length; index++) values[index] = TOKEN_EXTRACTORS[index](input);
  let offset = TOKEN_EXTRACTORS.length;
  for (const hypothesis of alternatives) {
    const candidateInput = hypothesis.candidate && createCandidateInput(input, hypothesis, hypothesis.candidate);
    for (let index = 0; candidateInput && index < CANDIDATE_EXTRACTORS.length; index++) {
      values[offset + index] = CANDIDATE_EXTRACTORS[index](candidateInput);
    }
    offset += CANDIDATE_EXTRACTORS.length;
    scoreOffsets.push(hypothesis.cacheBonus - original.cacheBonus);
  }
  values[offset + MISSING_FEATURE_INDEX] = 1;
  scoreOffsets.push(-original.cacheBonus);
  return { values, scoreOffsets };
}
