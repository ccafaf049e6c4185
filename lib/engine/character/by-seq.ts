/** An immutable map from an entry's `seq`. It is an array, since that is copied many times faster than a `Map`. */
export class BySeq<Item> {
  constructor(private readonly items: readonly (Item | undefined)[] = []) {}

  get(seq: number): Item | undefined {
    return this.items[seq];
  }

  has(seq: number): boolean {
    return this.items[seq] !== undefined;
  }

  values(): Item[] {
    return this.items.filter((item) => item !== undefined);
  }

  with(seqs: readonly number[], item: Item): BySeq<Item> {
    const items = this.items.slice();
    for (const seq of seqs) items[seq] = item;
    return new BySeq(items);
  }
}
