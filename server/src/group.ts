export type Group<T> = [T, ...T[]];

export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Groups, and the items in each, keep the order in which they came. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** How many items come before the first that fails the test. Of those from `low` up to `high`, all that pass must come first. */
export function countWhile<T>(items: ArrayLike<T>, passes: (item: T) => boolean, low = 0, high = items.length): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The value that is kept for a key. The first to ask for it works it out. */
export function remembered<K, V>(known: Map<K, V>, key: K, compute: (key: K) => V): V {
  const value = known.get(key);
  if (value !== undefined || known.has(key)) return value as V;
  const computed = compute(key);
  known.set(key, computed);
  return computed;
}
