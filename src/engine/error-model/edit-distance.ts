/** Three rows in rotation, reused between calls. */
let table = new Int32Array(256);

/** Returns the optimal string alignment distance: unit-cost insertions, deletions, substitutions and transpositions. */
export function countEdits(source: string, target: string): number {
  // A common prefix and suffix do not change the distance, and are most of a correction.
  let start = 0;
  let sourceEnd = source.length;
  let targetEnd = target.length;
  while (start < sourceEnd && start < targetEnd && source.charCodeAt(start) === target.charCodeAt(start)) start++;
  while (
    start < sourceEnd &&
    start < targetEnd &&
    source.charCodeAt(sourceEnd - 1) === target.charCodeAt(targetEnd - 1)
  ) {
    sourceEnd--;
    targetEnd--;
  }
  const width = targetEnd - start + 1;
  if (table.length < 3 * width) table = new Int32Array(3 * width);
  for (let column = 0; column < width; column++) table[column] = column;
  for (let row = 1; row <= sourceEnd - start; row++) {
    const current = (row % 3) * width;
    const previous = ((row + 2) % 3) * width;
    const character = source.charCodeAt(start + row - 1);
    table[current] = row;
    for (let column = 1; column < width; column++) {
      const substitution = table[previous + column - 1] + (character === target.charCodeAt(start + column - 1) ? 0 : 1);
      let count = Math.min(substitution, table[previous + column] + 1, table[current + column - 1] + 1);
      if (
        row > 1 &&
        column > 1 &&
        character === target.charCodeAt(start + column - 2) &&
        source.charCodeAt(start + row - 2) === target.charCodeAt(start + column - 1)
      ) {
        count = Math.min(count, table[((row + 1) % 3) * width + column - 2] + 1);
      }
      table[current + column] = count;
    }
  }
  return table[((sourceEnd - start) % 3) * width + width - 1];
}
