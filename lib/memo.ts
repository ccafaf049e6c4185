// A pack's tables never change, and every replay and every simulated life reads them again.
// What is worked out from them is shared between lives, so must not be changed either.

/** Works a thing out once for each key. */
export function memo<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}

/** Works a thing out once for each row of each pack. Two packs may share a row, and differ in what it refers to. */
export function perRow<Tables extends object, Row extends object, Result>(
  work: (tables: Tables, row: Row) => Result,
): (tables: Tables, row: Row) => Result {
  const within = memo((tables: Tables) => memo((row: Row) => work(tables, row)));
  return (tables, row) => within(tables)(row);
}
