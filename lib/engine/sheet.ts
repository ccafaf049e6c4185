import type { Connection, Texts } from '@/lib/ledger/file';
import type { Choices } from '@/lib/ledger/play-entries';
import type { Figure, Notation } from './figures';
import type { Amounts } from './prompts/amounts';

/** What a sheet shows that lies outside the ledger and its `values`. */
export interface SheetContext {
  texts: Texts;
  /** What play has changed since, as running totals by id. */
  play: Amounts;
  /** What members have called the things in `play` that are their own, by name id. */
  names?: Texts;
  connections?: readonly Connection[];
}

export const EMPTY_SHEET_CONTEXT: SheetContext = { texts: {}, play: {} };

/** One of the character's moves in play, with the choices that a tap makes. Other fields keep their first values. */
export interface ItemRoll {
  move: string;
  choices?: Choices;
  /** No choice is a safe guess, so a tap opens the move's form with these filled in. */
  asks?: true;
}

export interface SheetItem {
  /** The id in `values` that the item shows. */
  id: string;
  /** The ids of other values that it is worked out from. */
  from?: readonly string[];
  label: string;
  /** What a label such as "Stim ×3" is made of, so that sheets with different counts can be compared. */
  counted?: { name: string; count: number };
  value?: string | number;
  /** Drawn in place of `value`, which is its plain-text form. */
  notation?: Notation;
  note?: string;
  /** Asks the GM to look: "the player's own". */
  flag?: string;
  /** For a level, the number that is used in play. */
  total?: number;
  /** The top of the item's scale, where it is drawn as pips or boxes. */
  max?: number;
  /** What a spreadsheet holds in place of `value`. */
  cell?: string | number;
  /** Play changes it, so paper gives it boxes to cross off, or else room to write. */
  pencil?: { boxes?: number; crossed?: number };
  /** The id of the track, or `cash`, that says all that this does. A copy that has vitals gives it only there. */
  vital?: string;
  /** For a line of gear, what it all weighs. */
  load?: number;
  /** What a tap on it rolls, once the character is approved. */
  roll?: ItemRoll;
}

export interface SheetSection {
  title: string;
  /** `facts` are labelled words, `scores` large numbers, `levels` a ranked list, `tags` bare labels, `tracks` boxes to tick, `prose` paragraphs. */
  layout: 'facts' | 'scores' | 'levels' | 'tags' | 'tracks' | 'prose';
  items: SheetItem[];
  /** Items that a copy draws among its vitals instead. A spreadsheet keeps their columns. */
  inVitals?: SheetItem[];
  /** Drawn after the items. */
  figure?: Figure;
  /** The ids of the values that the figure shows, where they are not those of the items. */
  from?: readonly string[];
  /** Shown while the section has no items. Without it, an empty section is left out. */
  empty?: string;
  /** It only explains what other sections hold, so lists of changes and spreadsheets leave it out. */
  glossary?: true;
  /** It lists what the character owns, so paper gives it blank lines for more. */
  gear?: true;
  /** Where there is room, neighbours that name a column stand side by side. Any other section takes the whole width. */
  column?: 'left' | 'right';
}

/** What makes one game's sheet look unlike another's, beside its accent. */
export interface SheetDesign {
  /** What the document is called in the game's world. */
  form: string;
  /** A solid band, a ruled frame, a panel of rings, or a side stripe. */
  masthead: 'band' | 'frame' | 'orbit' | 'stripe';
  /** The shape that holds a score. */
  scores: 'box' | 'cell' | 'round' | 'tab';
  /** The left column's share of the width, from 0 to 1. */
  split: number;
}

export const PLAIN_DESIGN: SheetDesign = {
  form: 'Character sheet',
  masthead: 'band',
  scores: 'box',
  split: 0.5,
};

/** A character's sheet as data, which any page or export can draw without knowing the game. */
export interface Sheet {
  /** Who the character is, in a few words. */
  headline: string;
  design?: SheetDesign;
  sections: SheetSection[];
  /** The titles of the sections whose rolls go under the vitals, the most used first. */
  atHand?: readonly string[];
}

export const inColumn = (column: SheetSection['column'], sections: SheetSection[]): SheetSection[] =>
  sections.map((section) => ({ ...section, column }));

export const isShown = ({ items, figure, empty }: SheetSection): boolean =>
  items.length > 0 || !!figure || !!empty;

/** A sheet from top to bottom, as bands of one or two columns of sections. */
export function bandsOf(sections: readonly SheetSection[]): SheetSection[][][] {
  const runs: SheetSection[][] = [];
  for (const section of sections.filter(isShown)) {
    const run = runs.at(-1);
    if (section.column && run?.[0]?.column) run.push(section);
    else runs.push([section]);
  }
  return runs.map((run) =>
    [run.filter(({ column }) => column !== 'right'), run.filter(({ column }) => column === 'right')].filter(
      (column) => column.length > 0,
    ),
  );
}
