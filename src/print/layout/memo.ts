/** A campaign's sheets repeat a few thousand texts. Beyond that, what is kept is mostly prose that is seen once. */
const MOST_KEPT = 20_000

/** What `make` gave for this key last time. The cache starts again when it is full. */
export function remembered<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = cache.get(key)
  if (value === undefined) {
    if (cache.size >= MOST_KEPT) cache.clear()
    cache.set(key, (value = make()))
  }
  return value
}
