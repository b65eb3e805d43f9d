import type { Field } from '../fields/field.ts';
import type { Host } from '../host.ts';
import { rectsEqual } from '../layout/geometry.ts';
import type { RenderState } from '../state/render-state.ts';
import { findInsideRect, findOutsideRect, isClearOfText } from './badge-position.ts';
import { createElement, setPosition } from './elements.ts';
import { formatSummary } from './summary.ts';

function getSymbol({ hasFailed, isPending, issueCount, uncheckedWordCount }: RenderState): string {
  if (hasFailed) return '!';
  if (issueCount > 0) return issueCount > 99 ? '99+' : String(issueCount);
  if (uncheckedWordCount > 0) return '?';
  return isPending ? '…' : '✓';
}

/**
 * The count beside a field. Its presence and size never depend on the count, because a page could otherwise learn from
 * it which words the personal dictionary holds.
 */
export class Badge {
  readonly button = createElement('button', {
    class: 'badge',
    type: 'button',
    tabindex: '-1',
    'aria-haspopup': 'dialog',
    hidden: '',
  });
  readonly #field: Field;
  readonly #host: Host;
  #position: { visibleRect: DOMRect; outside?: DOMRect; inside?: DOMRect } | null = null;
  /** The values from which the label was last formatted. */
  #labelKey = '';

  constructor(field: Field, host: Host, parent: Element, onPress: () => void) {
    this.#field = field;
    this.#host = host;
    this.button.addEventListener('click', onPress);
    parent.append(this.button);
  }

  /** Whether it has no room around the field, so that each edit may move text under it. */
  get isInside(): boolean {
    return this.#position?.inside !== undefined;
  }

  invalidate(): void {
    this.#labelKey = '';
    this.#position = null;
  }

  /** Returns undefined where there is no room; the card and the shortcuts then lead to the list. */
  measure(visibleRect: DOMRect, text: string): DOMRect | undefined {
    const field = this.#field;
    if (!this.#position || !rectsEqual(this.#position.visibleRect, visibleRect)) {
      const outside = findOutsideRect(field);
      this.#position = { visibleRect, outside, inside: outside ? undefined : findInsideRect(field, visibleRect) };
    }
    const { outside, inside } = this.#position;
    return outside ?? (inside && isClearOfText(field, text, inside) ? inside : undefined);
  }

  draw(rect: DOMRect | undefined, origin: DOMRect, state: RenderState): void {
    const { button } = this;
    if (button.hidden !== !rect) button.hidden = !rect;
    if (rect) setPosition(button, rect.x, rect.y, origin);
    const labelKey = [state.hasFailed, state.isPending, state.issueCount, state.uncheckedWordCount].join();
    if (labelKey === this.#labelKey) return;
    this.#labelKey = labelKey;
    const label = `Tuzet: ${formatSummary(this.#host, state)}`;
    if (label === button.title) return;
    button.dataset.text = getSymbol(state);
    button.title = label;
    button.ariaLabel = label;
  }
}
