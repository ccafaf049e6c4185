// What a game tells pages about what is owned. The quick changes that go with it are those of lib/kit/gear.

/** The running total of money, which moves between holders as a thing does. */
export const CASH_TOTAL = 'cash';

/** Some of one kind of thing. */
export interface Thing {
  /** Of its running total. */
  id: string;
  /** A name id, for a thing of one's own. */
  name: string;
  count: number;
  /** What one of them, or each `bundle` of them, adds to the load. */
  load?: number;
  bundle?: number;
  /** How many of them are part of their owner, and cannot be parted with. */
  fixed?: number;
  /** How many of them count towards the stowed load. */
  stowed?: number;
  /** Whether one of them is worn or to hand. Left out where it cannot be readied. */
  readied?: boolean;
  note?: string;
}

/** What a character or the party has now. */
export interface Belongings {
  /** `unit` is what amounts are typed in: "credits". Left out in a game with no money. */
  money?: { name: string; amount: number; words: string; unit: string };
  things: Thing[];
  /** What follows from them, such as load. */
  facts?: { label: string; value: string; warns?: boolean }[];
}
