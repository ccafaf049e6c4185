import type { Choices } from '@/lib/ledger/play-entries';
import type { Values } from '@/lib/ledger/file';
import type { Figure, Notation } from '../figures';
import type { Pack } from '../pack';
import type { Offer } from '../prompts/common';
import type { SheetContext } from '../sheet';
import type { Field } from './fields';
import type { Belongings } from './gear';
import type { State, Track } from './track';

/** Stands for the party, which has running totals of its own, where a character's id would be. */
export const PARTY = 'party';

/** Adds to one of a character's running totals, which the sheet reads as `SheetContext.play`. */
export interface PlayChange {
  /** A character's id, or `PARTY`. */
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
  /** What it did for each of several characters. Their names are put in as it is shown, so that they can be erased. */
  each?: { character: string; words: string }[];
  tone?: 'good' | 'bad';
  /** The indexes of the dice that did not count. */
  dropped?: number[];
  /** The index of the opponent's first die, where both sides roll. */
  opposedFrom?: number;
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
  /** No item of the sheet stands for this roll, so it has a button under the vitals, which rolls it or opens its form. */
  atHand?: 'rolls' | 'asks';
  /** Why it cannot be made now, as a sentence. */
  closed?: string;
  fields: readonly Field[];
  /** For a quick change that makes something new: what to ask for its name, which is then its label. */
  asksName?: string;
  /** Puts a quick change among the vitals: beside the track with this id, or below them all. */
  vital?: string | true;
  /** Gives a quick change a button among the gear. */
  gear?: true;
  /** Its button beside a track stays in place once it is closed, so that no other moves under the finger. */
  stays?: true;
  /** A character that has died or retired can still make this quick change. */
  afterPlay?: true;
  /** The GM can make this quick change for the whole party at once. */
  everyone?: true;
  /**
   * Gets a valid choice for each field. Throws a `Refusal` where they do not go together. `nameId` stands for a quick
   * change's label, in the ids of totals and in the words of a result.
   */
  plan(choices: Choices, nameId?: string): Plan;
}

/** One of the campaign's approved characters. */
export interface PartyMemberRef<P extends Pack = Pack> {
  id: string;
  name: string;
  /** Its sheet, once it is among a roll's choices, if whoever rolls may see it. */
  actor?: Actor<P>;
}

/** A character's values, with the tables that it is pinned to. */
export interface PartySheet<P extends Pack = Pack> {
  values: Values;
  tables: P['tables'];
  /** Whoever rolls may not see it, so their moves may tell nothing of it that the party's page does not. */
  closed?: boolean;
}

/** A finished character, with the tables that it is pinned to. */
export interface Actor<P extends Pack = Pack> extends Omit<PartyMemberRef, 'actor'>, SheetContext {
  values: Values;
  tables: P['tables'];
  /** The party's running totals. `names` covers these too. */
  partyPlay?: SheetContext['play'];
  /** The house rules that it is pinned to. */
  house?: Readonly<Record<string, unknown>>;
  /** For its rolls, the whole party with itself. An NPC has none. */
  party?: readonly PartySheet<P>[];
}

/** The party as a whole, with the campaign's tables and its own running totals. */
export interface Party<P extends Pack = Pack> extends Pick<SheetContext, 'play' | 'names'> {
  members: readonly Actor<P>[];
  tables: P['tables'];
}

/** One part of what play changes, such as wounds or gear. */
export interface ConditionRules<P extends Pack = Pack> {
  tracks?(actor: Actor<P>): Track[];
  states?(actor: Actor<P>): State[];
  /** Its cash and things, and the party's. At most one part has these. */
  belongings?(actor: Actor<P>): Belongings;
  stash?(party: Omit<Party<P>, 'members'>): Belongings;
  /** Quick changes: they roll nothing, can be undone, and are in the log and not the feed. */
  moves?(actor: Actor<P>, others: readonly PartyMemberRef[]): Move[];
  /** The GM's quick changes to the party. */
  partyMoves?(party: Party<P>): Move[];
  /** A sentence for each thing that is impossible, beyond a track's bounds. No move, undo or rejection may add one. */
  problems?(actor: Actor<P>): string[];
  /** Likewise. A total of the party's is never below 0, whether or not this says so. */
  partyProblems?(party: Omit<Party<P>, 'members'>): string[];
}

/** A named band of minor characters, which the GM keeps. */
export interface Extras {
  rank: string;
  number: number;
}

export type ExtrasGroup = Extras & PartyMemberRef;

/** The id of the GM's roll for all the extras at once. */
export const FOES = 'foes';

/** Everyone in play, with the campaign's tables. */
export interface Cast<P extends Pack = Pack> {
  party: readonly PartySheet<P>[];
  extras: readonly ExtrasGroup[];
  tables: P['tables'];
}

export interface PlayRules<P extends Pack = Pack> {
  /** `others` are the rest of the party. */
  sheetMoves(actor: Actor<P>, others: readonly PartyMemberRef<P>[]): Move[];
  /** What the GM does to the whole party. */
  partyMoves?(party: readonly (PartySheet<P> & { id: string })[]): Move[];
  /** What the GM rolls for the world and the other side. */
  gmRolls?(cast: Cast<P>): Move[];
  condition?: readonly ConditionRules<P>[];
  extras?: {
    ranks(tables: P['tables']): Offer[];
    moves(extras: Extras, tables: P['tables']): Move[];
  };
}
