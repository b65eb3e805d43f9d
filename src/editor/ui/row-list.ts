import { createElement } from './elements.ts';

const PAGE_ROW_COUNT = 60;
const MAX_VISIBLE_ROW_COUNT = 6;
const ROW_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: MAX_VISIBLE_ROW_COUNT,
  PageUp: -MAX_VISIBLE_ROW_COUNT,
  End: PAGE_ROW_COUNT,
  Home: -Infinity,
};

interface RowListOptions {
  createRow(index: number): HTMLElement;
  /** Called with -1 when the pointer leaves the rows. */
  onHover(index: number): void;
}

/** Rows of equal height, created as they are scrolled to. Only the active row's buttons are in the tab order. */
export class RowList {
  readonly element = createElement('div', { class: 'rows' });
  readonly #options: RowListOptions;
  #rowCount = 0;
  #activeRow: Element | undefined;

  constructor(options: RowListOptions) {
    const { element } = this;
    this.#options = options;
    element.addEventListener('scroll', () => {
      if (element.scrollTop + 2 * element.clientHeight > element.scrollHeight)
        this.#appendRows(element.children.length);
    });
    element.addEventListener('pointerleave', () => options.onHover(-1));
  }

  /** Returns the number of rows by which `key` moves the active row, or 0. */
  static getRowStep(key: string): number {
    return ROW_STEPS[key] ?? 0;
  }

  get hasFocus(): boolean {
    return this.element.matches(':focus-within');
  }

  /** Creates the rows again, at the same scroll position. */
  resetRows(rowCount: number): void {
    const { element } = this;
    const { scrollTop, childElementCount } = element;
    this.#rowCount = rowCount;
    element.hidden = rowCount === 0;
    element.replaceChildren();
    this.#appendRows(childElementCount - PAGE_ROW_COUNT);
    element.scrollTop = scrollTop;
  }

  activateRow(index: number): void {
    if (index + 1 >= this.element.children.length) this.#appendRows(index);
    this.#setRowActive(this.#activeRow, false);
    this.#activeRow = this.element.children[index];
    this.#setRowActive(this.#activeRow, true);
  }

  /** Focuses the active row's fix or, if it has none or `prefersIgnore`, its last button. Returns whether it did. */
  focusActiveRow(prefersIgnore: boolean): boolean {
    const row = this.#activeRow;
    const button = (!prefersIgnore && row?.querySelector('.fix')) || row?.lastElementChild;
    (button as HTMLElement | undefined)?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
    return Boolean(button);
  }

  /** Shows as many whole rows as keep `panel` within `maxHeight`, and at least one. */
  fitHeight(panel: HTMLElement, maxHeight: number): void {
    const { element } = this;
    const rowHeight = (element.firstElementChild as HTMLElement | null)?.offsetHeight;
    if (!rowHeight) return;
    const otherHeight = panel.scrollHeight + 2 * panel.clientTop - element.offsetHeight;
    const rowCount = Math.min(MAX_VISIBLE_ROW_COUNT, Math.floor((maxHeight - otherHeight) / rowHeight));
    element.style.maxHeight = `${Math.max(1, rowCount) * rowHeight}px`;
  }

  /** Creates the rows up to a page after `index`. */
  #appendRows(index: number): void {
    const { element } = this;
    const endIndex = Math.min(this.#rowCount, Math.max(0, index) + PAGE_ROW_COUNT);
    for (let rowIndex = element.children.length; rowIndex < endIndex; rowIndex++) {
      const row = this.#options.createRow(rowIndex);
      row.addEventListener('pointermove', () => this.#options.onHover(rowIndex));
      this.#setRowActive(row, false);
      element.append(row);
    }
  }

  #setRowActive(row: Element | undefined, isActive: boolean): void {
    row?.classList.toggle('active', isActive);
    for (const button of row?.querySelectorAll('button') ?? []) button.tabIndex = isActive ? 0 : -1;
  }
}
