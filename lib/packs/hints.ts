import { z } from 'zod';

/**
 * What a pack's schema says about a field beyond its type, through zod's `.meta()`. The editor, the paste reader and
 * the check all work from these, so none of them depends on a system.
 */
export interface Hints {
  /** Other headings that this column may have in a pasted table. */
  aliases?: readonly string[];
  /** The initial value in a new row. */
  start?: unknown;

  /** On a number: it is written with its sign. */
  signed?: boolean;

  /** On an id: the tables whose rows it may name. They then share one set of ids. */
  refers?: readonly string[];
  /** On a reference: only rows with these values. */
  where?: Record<string, unknown>;
  /** The names of an enum's values, or of the further values that a reference may take. */
  labels?: Record<string, string>;

  /** On a list: no two entries are alike, or alike in these fields. */
  distinct?: true | readonly string[];
  /** On a list: it has one entry for every combination of what these fields can name. */
  each?: readonly string[];
  /** On a list: it has one entry for each row of this table, in order. */
  per?: string;
  /** On a list: its entries are the faces of a die, from 1. */
  faces?: boolean;
  /** On a list: its entries' ranges, `from` to `to`, cover every total exactly once. */
  covers?: Coverage;
  /** On a list: its entries are the sides of dice, written as `2d6`. */
  dice?: boolean;
  /** With `dice`, on a union of that list and text: it may be notation instead, such as `d66` or `3d6kh2`. */
  readings?: boolean;
  /** On a list: the word between its entries, where that is not a comma. */
  joiner?: 'or' | 'and';
  /** On a list: shorthand names for whole lists, such as Physical. */
  sets?: Record<string, readonly string[]>;
  /** On a row's list of references: the referenced row's form shows a checkbox for it, under this heading. */
  backlink?: string;
  /** With `backlink`: the warning about a row that no such list names. */
  unlisted?: string;

  /**
   * On a small object or an effect: the ways to write it, as in `{amount} credits`. Any can be pasted, and the first
   * that fits is displayed.
   */
  phrases?: readonly string[];
  /** On a union: examples to show when pasted text matches none of its phrases. */
  samples?: readonly string[];
}

/** The totals that a table must cover. A missing bound is open. */
export interface Coverage {
  lowest?: number;
  highest?: number;
  step?: number;
  /** The default dice, for when the list has no sibling field `dice`. */
  dice?: readonly number[];
  /** The name of a sibling field that is always added to the dice. */
  plus?: string;
  /** The name of a sibling field that is added to some rolls. */
  maybe?: string;
}

declare module 'zod' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalMeta extends Hints {}
}

/** An enum, from the names of its values. */
export const choiceOf = <const Id extends string>(
  labels: Record<Id, string>,
): z.ZodEnum<{ [Key in Id]: Key }> => z.enum(Object.keys(labels) as [Id, ...Id[]]).meta({ labels });
