// A pack's tables never change, and every replay and simulated life reads them again, so results are cached. A cached
// result is shared between lives, so never mutate one.

/** Caches a result for each key, by the key's identity. */
export function memo<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}

/** Caches a result for each row of each pack. Two packs may share a row but differ in the rows that it refers to. */
export function perRow<Tables extends object, Row extends object, Result>(
  work: (tables: Tables, row: Row) => Result,
): (tables: Tables, row: Row) => Result {
  const within = memo((tables: Tables) => memo((row: Row) => work(tables, row)));
  return (tables, row) => within(tables)(row);
}
