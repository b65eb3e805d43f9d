import type { Edit } from '../../text/edits.ts';
import type { FieldServices } from '../field-services.ts';
import { getVisibleRect, rectsOverlap } from '../layout/geometry.ts';
import { mapWordSpan } from '../state/spans.ts';
import { createElement, setPosition } from '../ui/elements.ts';

/** Equals the duration of the `autocorrection` animation in styles.css. */
const MARK_DURATION_MS = 4000;

/** The edit that reverts a correction. */
export interface InverseEdit extends Edit {
  /** The text that the correction put in the span. */
  corrected: string;
}

/** The marks over recent corrections. Each is a button that reverts its correction. */
export class CorrectionMarks {
  readonly #services: FieldServices;
  readonly #container: Element;
  readonly #inverseEdits = new Map<HTMLElement, InverseEdit>();
  /** The last edit through which the marks have been mapped. */
  #mappedEdit: Edit | null = null;

  constructor(services: FieldServices, container: Element) {
    this.#services = services;
    this.#container = container;
    services.store.subscribe(() => this.#mapMarks());
  }

  /** `inverse` refers to the current text. */
  addMark(inverse: InverseEdit, onPress: (inverse: InverseEdit) => void): void {
    // The caller may be a listener of the store that runs before this object's.
    this.#mapMarks();
    const title = this.#services.host.getMessage('autocorrectRevert', inverse.replacement);
    const button = createElement('button', { class: 'autocorrection', tabindex: '-1', title, hidden: '' });
    button.addEventListener('click', () => onPress(this.#inverseEdits.get(button) ?? inverse));
    this.#inverseEdits.set(button, inverse);
    this.#container.append(button);
    setTimeout(() => this.#removeMark(button), MARK_DURATION_MS);
    this.#services.view.requestRender();
  }

  /** To be called after each render of the field. A correction that wraps is marked on its last line. */
  drawMarks(): void {
    if (this.#inverseEdits.size === 0) return;
    const { field, view } = this.#services;
    const visibleRect = getVisibleRect(field.element);
    const origin = this.#container.getBoundingClientRect();
    const rects = Array.from(this.#inverseEdits, ([button, span]) => [button, field.getRects(span).at(-1)] as const);
    for (const [button, rect] of rects) {
      button.hidden = !rect || !view.rendering?.canDraw || !rectsOverlap(rect, visibleRect);
      if (!rect) continue;
      const left = Math.max(rect.left, visibleRect.left);
      setPosition(button, left, rect.y, origin);
      button.style.width = `${rect.right - left}px`;
      button.style.height = `${rect.height}px`;
    }
  }

  #mapMarks(): void {
    const { store, view } = this.#services;
    const { lastEdit, text } = store.state;
    if (!lastEdit || lastEdit === this.#mappedEdit) return;
    this.#mappedEdit = lastEdit;
    for (const [button, inverse] of this.#inverseEdits) {
      const mapped = mapWordSpan(inverse, lastEdit, text);
      if (mapped) this.#inverseEdits.set(button, mapped);
      else this.#removeMark(button);
      if (mapped !== inverse) view.requestRender();
    }
  }

  #removeMark(button: HTMLElement): void {
    this.#inverseEdits.delete(button);
    button.remove();
  }
}
