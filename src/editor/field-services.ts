import type { CheckScheduler } from './check-scheduler.ts';
import type { Field } from './fields/field.ts';
import type { Host } from './host.ts';
import type { FieldStore } from './state/store.ts';
import type { FieldView } from './ui/field-view.ts';

/** The parts of one field's controller that its commands use. */
export interface FieldServices {
  field: Field;
  store: FieldStore;
  host: Host;
  view: FieldView;
  scheduler: CheckScheduler;
  /** Reads the field, and dispatches an edit if its text has changed. */
  syncText(): void;
  /** Hides the issues on `word` in every field, for as long as the document lives. */
  ignoreWord(word: string): void;
  /** Stops checking the field, for as long as the document lives. */
  disableField(): void;
}
