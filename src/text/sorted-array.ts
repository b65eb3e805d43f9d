/** Inserts `item` after the elements that do not follow it. For a few elements it is faster than `sort`. */
export function insertSorted<T>(sorted: T[], item: T, compare: (first: T, second: T) => number): void {
  let index = sorted.push(item) - 1;
  for (; index > 0 && compare(sorted[index - 1], item) > 0; index--) sorted[index] = sorted[index - 1];
  sorted[index] = item;
}
