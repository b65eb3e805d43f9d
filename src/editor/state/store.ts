import { type FieldAction, type FieldState, INITIAL_STATE, reduceField } from './field-state.ts';

type Listener = (state: FieldState, previous: FieldState) => void;

export class FieldStore {
  #state = INITIAL_STATE;
  readonly #listeners: Listener[] = [];

  get state(): FieldState {
    return this.#state;
  }

  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  dispatch(action: FieldAction): void {
    const previous = this.#state;
    const state = reduceField(previous, action);
    this.#state = state;
    if (state !== previous) for (const listener of this.#listeners) listener(state, previous);
  }
}
