/** A value that is loaded on first use. A failed load is not cached. */
export class AsyncLazy<T> {
  readonly #load: () => Promise<T>;
  #promise: Promise<T> | undefined;

  constructor(load: () => Promise<T>) {
    this.#load = load;
  }

  get(): Promise<T> {
    this.#promise ??= this.#load().catch((error: unknown) => {
      this.invalidate();
      throw error;
    });
    return this.#promise;
  }

  invalidate(): void {
    this.#promise = undefined;
  }
}
