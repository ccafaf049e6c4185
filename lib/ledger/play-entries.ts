import { z } from 'zod';
import type { Entry, EntryOf } from './entries';

/** What was chosen for a move: ids, lists of ids, numbers and dice notation. Never free text. */
export const choicesSchema = z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())]), {
  error: 'A choice is an id, a list of ids or a number.',
});

export type Choices = z.infer<typeof choicesSchema>;

type Placed = Pick<Entry, 'seq' | 'at' | 'by' | 'prev' | 'hash'>;

/** The entries of a member's ledger for play. docs/play.md says what each means. */
export type PlayEntry =
  | (Placed & { kind: 'open-play'; ledger: string; follows: string; commit: string })
  | (Placed & { kind: 'move'; move: string; actor?: string; sheet?: string; choices: Choices })
  | EntryOf<'roll' | 'rekey'>
  | (Placed & { kind: 'reject-move' | 'undo-move'; target: number });

export type PlayEntryOf<Kind extends PlayEntry['kind']> = Extract<PlayEntry, { kind: Kind }>;

/** An entry of either kind of ledger. */
export type AnyEntry = Entry | PlayEntry;
