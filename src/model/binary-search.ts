/** Returns the index of the first element of `sorted`, from `start` on, that is at least `target`, or `end`. */
export function findLowerBound(
  sorted: ArrayLike<number>,
  target: number,
  start = 0,
  end: number = sorted.length,
): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < target) low = middle + 1;
    else high = middle;
  }
  return low;
}

const INTERPOLATION_STEP_COUNT = 3;
/** How far past the interpolated index the search range is tried to be closed. */
const INTERPOLATION_MARGIN = 16;

/** `findLowerBound` for uniformly distributed 32-bit `hashes`, where interpolation saves most of the cache misses. */
export function findHashIndex(hashes: Int32Array, target: number): number {
  const { length } = hashes;
  if (length === 0) return 0;
  const density = length / 2 ** 32;
  let index = length >>> 1;
  for (let step = 0; step < INTERPOLATION_STEP_COUNT; step++) {
    index = Math.max(0, Math.min(length - 1, index + Math.round((target - hashes[index]) * density)));
  }
  const low = index - INTERPOLATION_MARGIN;
  const high = index + INTERPOLATION_MARGIN;
  return findLowerBound(
    hashes,
    target,
    low > 0 && hashes[low] < target ? low : 0,
    high < length && hashes[high] >= target ? high : length,
  );
}
