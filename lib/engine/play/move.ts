import type { Choices } from '@/lib/ledger/play-entries';
import type { Values } from '@/lib/ledger/file';
import type { Figure, Notation } from '../figures';
import type { Pack } from '../pack';
import type { Offer } from '../prompts/common';
import type { SheetContext } from '../sheet';
import type { Field } from './fields';

/** Adds to one of a character's running totals, which the sheet reads as `SheetContext.play`. */
export interface PlayChange {
  character: string;
  id: string;
  /** A whole number. Rejecting the move takes it back. */
  amount: number;
}

/** What came of a move. */
export interface MoveResult {
  /** In a few words: "Passed by 3". */
  result: string;
  details?: string[];
  tone?: 'good' | 'bad';
  /** The indexes of the dice that did not count. */
  dropped?: number[];
  changes?: PlayChange[];
}

/** A move with its choices made. */
export interface Plan {
  /** Names this use of the move: "Agility-Duel". */
  title: string;
  /** None, for a move that only changes something. */
  dice: readonly number[];
  /** How the game writes the roll, where that is more than its dice. */
  notation?: Notation;
  /** Its odds. Called only to show a move before it is made. */
  figures?(): Figure[];
  read(faces: readonly number[]): MoveResult;
}

/** Something that can be done in play. */
export interface Move {
  /** It goes in the ledger as the roll's step. */
  id: string;
  title: string;
  help?: string;
  /** Only the GM may make it. The GM may make any. */
  gmOnly?: boolean;
  /** The rules require it now, so it is listed first. */
  due?: boolean;
  /** Why it cannot be made now, as a sentence. */
  closed?: string;
  fields: readonly Field[];
  /** Gets a valid choice for each field. Throws a `Refusal` where they do not go together. */
  plan(choices: Choices): Plan;
}

/** One of the campaign's approved characters. */
export interface PartyMemberRef {
  id: string;
  name: string;
}

/** A finished character, with the tables that it is pinned to. */
export interface Actor<P extends Pack = Pack> extends PartyMemberRef, SheetContext {
  values: Values;
  tables: P['tables'];
}

/** A named band of minor characters, which the GM keeps. */
export interface Extras {
  rank: string;
  number: number;
}

export interface PlayRules<P extends Pack = Pack> {
  /** `others` are the rest of the party. */
  sheetMoves(actor: Actor<P>, others: readonly PartyMemberRef[]): Move[];
  /** What the GM does to the whole party. */
  partyMoves?(party: readonly PartyMemberRef[]): Move[];
  extras?: {
    ranks(tables: P['tables']): Offer[];
    moves(extras: Extras, tables: P['tables']): Move[];
  };
}
