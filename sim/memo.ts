// A sweep can ask for a different roll in every cell, so a cache must be able to forget.
const MOST_REMEMBERED = 1024;

const serials = new WeakMap<object, number>();
let serialsGiven = 0;

const serialOf = (thing: object): number => entryOf(serials, thing, () => serialsGiven++);

/** Text that two values share only if nothing tells them apart. Data goes by its content, all else by its identity. */
function keyOf(value: unknown): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value === "function") return `#${serialOf(value)}`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (serials.has(value)) return `#${serialOf(value)}`;
  let key = "";
  if (Array.isArray(value)) {
    for (const item of value) key += `${keyOf(item)},`;
    return `[${key}]`;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return `#${serialOf(value)}`;
  for (const [name, item] of Object.entries(value)) key += `${name.length}"${name}${keyOf(item)},`;
  return `{${key}}`;
}

/** Makes each thing once for the same arguments. */
export function memo<A extends unknown[], T>(make: (...args: A) => T, most = MOST_REMEMBERED): (...args: A) => T {
  const cache = new Map<string, T>();
  return (...args) => {
    const key = keyOf(args);
    let made = cache.get(key);
    if (made === undefined) {
      made = make(...args);
      if (cache.size >= most) cache.clear();
      cache.set(key, made);
    }
    return made;
  };
}

/** Returns a function that gives one object for equal settings, so that the solver shares its work between cells. */
export const interning = <T extends object>(): ((settings: T) => T) =>
  memo((settings: T) => {
    // Settings that hold these need then not spell them out again.
    serialOf(settings);
    return settings;
  });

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
