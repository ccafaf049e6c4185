import type { Texts } from '@/lib/ledger/file';
import type { Figure, Notation } from './figures';
import type { Amounts } from './prompts/amounts';

/** What a sheet shows that lies outside the ledger and its `values`. */
export interface Margins {
  texts: Texts;
  /** What play has changed since, as running totals by id. */
  play: Amounts;
}

export const NO_MARGINS: Margins = { texts: {}, play: {} };

export interface SheetItem {
  /** The id in `values` that the item shows. */
  id: string;
  /** The ids of other values that it is worked out from. */
  from?: readonly string[];
  label: string;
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
}

export interface SheetSection {
  title: string;
  /** `facts` are labelled words, `scores` large numbers, `levels` a ranked list, `tags` bare labels, `tracks` boxes to tick, `prose` paragraphs. */
  layout: 'facts' | 'scores' | 'levels' | 'tags' | 'tracks' | 'prose';
  items: SheetItem[];
  /** Drawn after the items. */
  figure?: Figure;
  /** What stands in the section while it has no items. Without it, an empty section is left out. */
  empty?: string;
}

/** A character's sheet as data, which any page or export can draw without knowing the game. */
export interface Sheet {
  /** Who the character is, in a few words. */
  headline: string;
  sections: SheetSection[];
}
