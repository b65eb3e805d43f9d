import type { Child } from './elements.ts';
import type { Highlight } from './highlights.ts';

/** The content of a panel. */
export interface View {
  /** Selects the panel's styles and position. */
  name: 'card' | 'list' | 'preview' | 'summary' | 'menu' | 'notice';
  /** The accessible name. */
  label: string;
  content: Child[];
  /** Called once the content is connected. `signal` aborts when the panel closes. */
  onOpen?(signal: AbortSignal, updatePosition: () => void): void;
  /** Called before each render of the field. Returns the spans to highlight in the current text. */
  update?(): Highlight[];
  /** Moves the focus into the panel. By default its first control gets it. */
  focus?(): void;
  /** Shortens the content so that `panel` is at most `maxHeight` pixels high. */
  fitHeight?(panel: HTMLElement, maxHeight: number): void;
  /** Returns whether it has handled a key that was pressed with the focus in the panel. */
  onKeyDown?(event: KeyboardEvent): boolean;
  /** Present if the panel keeps the keyboard while the field has the focus. True while it is editing the field. */
  isEditing?(): boolean;
}
