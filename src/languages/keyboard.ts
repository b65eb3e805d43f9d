/** Rows of keys from top to bottom, as in xkeyboard-config. The four full rows start at the 1, Q, A and Z keys. */
export interface Keyboard {
  rows: string[];
  /** The characters typed with Shift. Without them, a wrong layout is not converted. */
  shiftedRows?: string[];
}

/** In key widths. */
export interface KeyPosition {
  x: number;
  y: number;
}

/** The horizontal offset of each row from the digit row. */
const ROW_OFFSETS = [0, 0.5, 0.75, 1.25];

export const US_KEYBOARD: Keyboard = {
  rows: ['1234567890-=', 'qwertyuiop[]', "asdfghjkl;'", 'zxcvbnm,./'],
  shiftedRows: ['!@#$%^&*()_+', 'QWERTYUIOP{}', 'ASDFGHJKL:"', 'ZXCVBNM<>?'],
};

/** A keyboard of three rows has no digit row. */
export function getKeyPositions({ rows }: Keyboard): Map<string, KeyPosition> {
  return new Map(
    ['', ...rows]
      .slice(-ROW_OFFSETS.length)
      .flatMap((row, y) =>
        [...row].map((key, index): [string, KeyPosition] => [key, { x: index + ROW_OFFSETS[y], y }]),
      ),
  );
}

/** Maps each character of `source` to the character that the same keystroke gives on `target`. */
export function mapKeystrokes(source: Keyboard, target: Keyboard): Map<string, string> {
  const targetRows = [...target.rows, ...(target.shiftedRows ?? [])];
  return new Map(
    [...source.rows, ...(source.shiftedRows ?? [])].flatMap((row, y) =>
      [...row].map((key, index): [string, string] => [key, targetRows[y]?.[index] ?? key]),
    ),
  );
}
