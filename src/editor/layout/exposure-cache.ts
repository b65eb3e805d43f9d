import { isExposedAt } from './visibility.ts';

const CELL_WIDTH = 8;

/** Whether an element is topmost at points of the viewport. Typing does not change that. */
export class ExposureCache {
  readonly #element: Element;
  /** Results of hit tests, by `y` and then by the index of the cell that contains `x`. */
  readonly #rows = new Map<number, Map<number, boolean>>();

  constructor(element: Element) {
    this.#element = element;
  }

  clear(): void {
    this.#rows.clear();
  }

  /** Whether the row at `y` has been tested, and has no covered point. */
  isRowExposed(y: number): boolean {
    return this.#rows.get(y)?.values().every(Boolean) ?? false;
  }

  isExposedAt(x: number, y: number): boolean {
    const row = this.#rows.get(y) ?? new Map<number, boolean>();
    const cellIndex = Math.floor(x / CELL_WIDTH);
    const isExposed = row.get(cellIndex) ?? isExposedAt(this.#element, x, y);
    this.#rows.set(y, row.set(cellIndex, isExposed));
    return isExposed;
  }
}
