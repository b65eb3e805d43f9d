/** One edit: the intended characters at `intendedOffset` were typed as those at `typedOffset`. */
export interface EditOperation {
  kind: 'substitution' | 'deletion' | 'insertion' | 'transposition';
  intendedOffset: number;
  typedOffset: number;
}

export interface AlignedPair {
  typed: string;
  intended: string;
  weight: number;
  operations: EditOperation[];
}

/** The number of intended and of typed characters that each operation consumes. */
export const OPERATION_LENGTHS = {
  substitution: [1, 1],
  deletion: [1, 0],
  insertion: [0, 1],
  transposition: [2, 2],
} as const;

/** Returns a shortest edit script from `intended` to `typed`. Each edit is as late as possible, so that a doubled character follows its original. */
export function alignStrings(typed: string, intended: string): EditOperation[] {
  const isTransposed = (row: number, column: number): boolean =>
    row > 1 && column > 1 && intended[row - 1] === typed[column - 2] && intended[row - 2] === typed[column - 1];
  const table = Array.from({ length: intended.length + 1 }, (_, row) =>
    Array.from({ length: typed.length + 1 }, (_, column) => row + column),
  );
  for (let row = 1; row <= intended.length; row++) {
    for (let column = 1; column <= typed.length; column++) {
      const diagonal = table[row - 1][column - 1] + +(intended[row - 1] !== typed[column - 1]);
      table[row][column] = Math.min(
        diagonal,
        table[row - 1][column] + 1,
        table[row][column - 1] + 1,
        isTransposed(row, column) ? table[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  const operations: EditOperation[] = [];
  for (let [row, column] = [intended.length, typed.length]; row > 0 || column > 0;) {
    const kind = (['transposition', 'deletion', 'insertion', 'substitution'] as const).find((operation) => {
      const [intendedLength, typedLength] = OPERATION_LENGTHS[operation];
      return (
        (operation !== 'transposition' || isTransposed(row, column)) &&
        table[row - intendedLength]?.[column - typedLength] === table[row][column] - 1
      );
    });
    row -= OPERATION_LENGTHS[kind ?? 'substitution'][0];
    column -= OPERATION_LENGTHS[kind ?? 'substitution'][1];
    if (kind) operations.unshift({ kind, intendedOffset: row, typedOffset: column });
  }
  return operations;
}
