// A sweep can ask for a different roll in every cell, so a cache must be able to forget.
const MOST_REMEMBERED = 1024;

function remember<T>(cache: Map<string, T>, key: string, make: () => T): T {
  let made = cache.get(key);
  if (made === undefined) {
    made = make();
    if (cache.size >= MOST_REMEMBERED) cache.clear();
    cache.set(key, made);
  }
  return made;
}

/** Makes each thing once for the same arguments. */
export function memo<A extends (string | number | boolean)[], T>(make: (...args: A) => T): (...args: A) => T {
  const cache = new Map<string, T>();
  return (...args) => remember(cache, args.join("|"), () => make(...args));
}

/** Returns a function that gives one object for equal settings, so that the solver shares its work between cells. */
export function interning<T extends object>(): (settings: T) => T {
  const cache = new Map<string, T>();
  return (settings) => remember(cache, JSON.stringify(settings), () => settings);
}

/** The entry of a map, made on first use. */
export function entryOf<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let entry = map.get(key);
  if (entry === undefined) map.set(key, (entry = make()));
  return entry;
}
