/** Chances or amounts side by side. */
export interface Bars {
  kind: 'bars';
  title: string;
  note?: string;
  /** `share` is the bar's length, from 0 to 1, and `value` the figure in words. */
  rows: { label: string; share: number; value: string; detail?: string }[];
}

export interface GridCell {
  text: string;
  /** How strongly it is coloured, from 0 to 1. */
  shade?: number;
  /** Outlines the cell, and says why: "home". */
  mark?: string;
}

/** A shaded table. A null cell is a hole in it. */
export interface Grid {
  kind: 'grid';
  title: string;
  note?: string;
  columns: string[];
  rows: { label: string; cells: (GridCell | null)[] }[];
}

/** A game's own way of writing something, where the type carries meaning. */
export interface Notation {
  runs: { text: string; style?: 'underline' | 'italic' }[];
  /** What a screen reader says in its place. */
  spoken: string;
}

export interface Fact {
  label: string;
  value: string;
  /** Drawn in place of `value`, which is its plain-text form. */
  notation?: Notation;
}

export interface Facts {
  kind: 'facts';
  title: string;
  note?: string;
  rows: Fact[];
  /** Of a preview, the few words that must stay in view while the answer is made. */
  gist?: { text: string; warns: boolean };
}

/** A chart or a table as data, for a prompt or a sheet. */
export type Figure = Bars | Grid | Facts;
