// Word classes by the exchange algorithm (Kneser and Ney): each word moves to the class that best predicts its neighbours.
import { type NgramCounter, ROOT_NODE } from './ngram-counter.ts';

const ITERATION_COUNT = 6;
const TABLE_SIZE = 1 << 16;
const N_LOG_N = Float64Array.from({ length: TABLE_SIZE }, (_, n) => (n > 0 ? n * Math.log(n) : 0));
const computeNLogN = (n: number): number => (n < TABLE_SIZE ? N_LOG_N[n] : n * Math.log(n));

/** Returns for each unit and side the neighbouring units and their counts, interleaved. */
function listNeighbours(bigrams: NgramCounter, unitCount: number): { before: number[][]; after: number[][] } {
  const [before, after] = [0, 1].map(() => Array.from({ length: unitCount }, (): number[] => []));
  for (let node = 1; node < bigrams.size; node++) {
    if (bigrams.parent[node] === ROOT_NODE) continue;
    const [first, second] = [bigrams.symbol[bigrams.parent[node]], bigrams.symbol[node]];
    if (first === second) continue;
    after[first].push(second, bigrams.count[node]);
    before[second].push(first, bigrams.count[node]);
  }
  return { before, after };
}

/** Returns the class of each unit. Units are numbered by descending frequency, and `bigrams` has integer counts. */
export function runExchangeAlgorithm(bigrams: NgramCounter, unitCount: number, classCount: number): Uint8Array {
  const { before, after } = listNeighbours(bigrams, unitCount);
  const classes = Uint8Array.from({ length: unitCount }, (_, unit) => Math.min(unit, classCount - 1));
  const joint = new Int32Array(classCount * classCount);
  const [asFirst, asSecond, toClass, fromClass] = [0, 1, 2, 3].map(() => new Int32Array(classCount));
  const sumByClass = (list: number[], sums: Int32Array): number[] => {
    sums.fill(0);
    for (let i = 0; i < list.length; i += 2) sums[classes[list[i]]] += list[i + 1];
    return [...sums.keys()].filter((other) => sums[other] > 0);
  };
  after.forEach((list, unit) => {
    for (let i = 0; i < list.length; i += 2) {
      joint[classes[unit] * classCount + classes[list[i]]] += list[i + 1];
      asFirst[classes[unit]] += list[i + 1];
      asSecond[classes[list[i]]] += list[i + 1];
    }
  });
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    for (let unit = 0; unit < unitCount; unit++) {
      const [following, preceding] = [sumByClass(after[unit], toClass), sumByClass(before[unit], fromClass)];
      const outgoingCount = following.reduce((sum, other) => sum + toClass[other], 0);
      const incomingCount = preceding.reduce((sum, other) => sum + fromClass[other], 0);
      const moveUnit = (target: number, sign: number): void => {
        for (const other of following) joint[target * classCount + other] += sign * toClass[other];
        for (const other of preceding) joint[other * classCount + target] += sign * fromClass[other];
        asFirst[target] += sign * outgoingCount;
        asSecond[target] += sign * incomingCount;
      };
      const computeIncrease = (count: number, increment: number): number =>
        computeNLogN(count + increment) - computeNLogN(count);
      moveUnit(classes[unit], -1);
      let bestGain = -Infinity;
      for (let target = 0; target < classCount; target++) {
        let gain = -computeIncrease(asFirst[target], outgoingCount) - computeIncrease(asSecond[target], incomingCount);
        for (const other of following)
          if (other !== target) gain += computeIncrease(joint[target * classCount + other], toClass[other]);
        for (const other of preceding)
          if (other !== target) gain += computeIncrease(joint[other * classCount + target], fromClass[other]);
        gain += computeIncrease(joint[target * classCount + target], toClass[target] + fromClass[target]);
        if (gain > bestGain) [bestGain, classes[unit]] = [gain, target];
      }
      moveUnit(classes[unit], 1);
    }
  }
  return classes;
}
