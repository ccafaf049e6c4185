const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** The items whose texts have every word of a query. Those that have them in the first text, their name, come first. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => (string | undefined)[],
): Item[] {
  const words = plain(query).match(/\S+/g) ?? [];
  const has = (texts: (string | undefined)[]): boolean =>
    words.every((word) => plain(texts.join(' ')).includes(word));
  const named = (item: Item): number => Number(has(textsOf(item).slice(0, 1)));
  return items.filter((item) => has(textsOf(item))).sort((a, b) => named(b) - named(a));
}
