/** V8 represents a substring of at least this length as a view that retains its parent string. */
const MIN_SLICED_STRING_LENGTH = 13;

/** Caches the results of `compute`. The cache is cleared at `capacity` entries, which bounds its memory. */
export class StringCache<T> {
  private readonly values = new Map<string, T>();
  private readonly capacity: number;
  private readonly compute: (key: string) => T;

  constructor(capacity: number, compute: (key: string) => T) {
    this.capacity = capacity;
    this.compute = compute;
  }

  get(key: string): T {
    const value = this.values.get(key);
    return value === undefined ? this.addValue(key) : value;
  }

  private addValue(key: string): T {
    if (this.values.size >= this.capacity) this.values.clear();
    const copiedKey = key.length < MIN_SLICED_STRING_LENGTH ? key : ` ${key}`.slice(1);
    const value = this.compute(copiedKey);
    this.values.set(copiedKey, value);
    return value;
  }
}

export function memoize<T>(capacity: number, compute: (key: string) => T): (key: string) => T {
  const cache = new StringCache(capacity, compute);
  return (key: string): T => cache.get(key);
}

/** Caches the result of `compute` for each object, for as long as that object is reachable. */
export function memoizeByObject<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const cache = new WeakMap<Key, T>();
  return (key: Key): T => {
    let value = cache.get(key);
    if (value === undefined) {
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}

/** Caches the most recent result of `compute`. A repeated call with the same string takes constant time. */
export function memoizeLast<T>(compute: (key: string) => T): (key: string) => T {
  let last: { key: string; value: T } | undefined;
  return (key: string): T => {
    last = { key, value: last?.key === key ? last.value : compute(key) };
    return last.value;
  };
}

/** Compiles a regular expression that is stored as data. */
export const compilePattern: (source: string) => RegExp = memoize(64, (source) => new RegExp(source));
