/** What is known of some entries, by their `seq`. Never changed. An array is copied many times faster than a map. */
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
