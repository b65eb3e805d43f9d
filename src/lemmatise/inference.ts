// Inference in a linear-chain CRF over parts of speech. `emissionScores` is indexed by word, then by tag.
import { TAGS } from './types.ts';

const TAG_COUNT = TAGS.length;

export function createTagVector(value: number): number[] {
  return new Array<number>(TAG_COUNT).fill(value);
}

export function sumValues(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function multiplyVectors(a: number[], b: number[]): number[] {
  return a.map((value, tag) => value * b[tag]);
}

export function findMaxIndex(values: number[]): number {
  return values.indexOf(Math.max(...values));
}

function normaliseVector(values: number[]): number[] {
  const total = sumValues(values);
  return values.map((value) => value / total);
}

function passMessages(
  emissionScores: number[][],
  transitionScores: Float32Array,
  fromStride: number,
  toStride: number,
): number[][] {
  let message = createTagVector(1);
  return emissionScores.map((emissionScore) => {
    const incoming = message;
    const next = createTagVector(0);
    for (let from = 0; from < TAG_COUNT; from++) {
      const weight = incoming[from] * emissionScore[from];
      for (let to = 0; to < TAG_COUNT; to++) next[to] += weight * transitionScores[from * fromStride + to * toStride];
    }
    message = normaliseVector(next);
    return incoming;
  });
}

/** Returns the forward and the backward message into each word. */
export function runForwardBackward(
  emissionScores: number[][],
  transitionScores: Float32Array,
): { before: number[][]; after: number[][] } {
  return {
    before: passMessages(emissionScores, transitionScores, TAG_COUNT, 1),
    after: passMessages(emissionScores.toReversed(), transitionScores, 1, TAG_COUNT).reverse(),
  };
}

/** Returns the most probable tag sequence. */
export function runViterbi(emissionScores: number[][], transitionScores: Float32Array): number[] {
  const pathScores: number[][] = [];
  const scoreIncoming = (scores: number[], to: number): number[] =>
    scores.map((scoreWord, from) => scoreWord * transitionScores[from * TAG_COUNT + to]);
  for (const emissionScore of emissionScores) {
    const previous = pathScores.at(-1);
    pathScores.push(
      normaliseVector(
        previous ? emissionScore.map((value, to) => value * Math.max(...scoreIncoming(previous, to))) : emissionScore,
      ),
    );
  }
  const path: number[] = [];
  for (let index = emissionScores.length - 1; index >= 0; index--) {
    path[index] = findMaxIndex(
      index + 1 < emissionScores.length ? scoreIncoming(pathScores[index], path[index + 1]) : pathScores[index],
    );
  }
  return path;
}
