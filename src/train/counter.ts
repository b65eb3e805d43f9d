/** A map from keys to sums. */
export class Counter<Key = string> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, this.getCount(key) + amount);
  }

  getCount(key: Key): number {
    return this.get(key) ?? 0;
  }
}

export function appendToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
