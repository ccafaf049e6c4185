import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import type { Standing } from '../replay';
import type { Character } from './character';

// A character with an open phase is still approved, and its `standing` is the sheet that is played. The builder and
// the review work on `underWay`, in which the phase is a draft or a submission like any other.

/** The kinds of entry that belong to an open phase. The others act on the approved character. */
export const PHASE_KINDS: ReadonlySet<Entry['kind']> = new Set([
  'roll',
  'typed-roll',
  'set-roll',
  'answer',
  'undo',
  'void',
  'mulligan',
  'request',
  'decline',
  'approve-roll',
  'reject-roll',
  'rewind',
  'reopen',
  'submit',
  'return',
  'approve',
  'approve-on-trust',
]);

/** For a character with a phase, even one that is retired. */
export const inPhase = memo((character: Character): Character => ({
  ...character,
  ...character.phase,
  phase: undefined,
}));

/** The character as its player is building it: its open phase if it has one, and otherwise itself. */
export const underWay = (character: Character): Character =>
  character.phase && character.status === 'approved' ? inPhase(character) : character;

/** No verdict, undo or rewind reaches an entry before this `seq`. It is 0 until an approved character has an award. */
export const sealedBefore = ({ phase, standing }: Character): number =>
  (phase?.standing ?? standing).growth?.since ?? 0;

/** A standing and those that it is built on, creation first. */
export function layersOf(standing: Standing): Standing[] {
  const layers: Standing[] = [];
  for (let layer: Standing | undefined = standing; layer; layer = layer.growth?.base) layers.push(layer);
  return layers.reverse();
}

/** Every award that has not been taken back, those of an open phase included. */
export const awardsOf = ({ phase, standing }: Character): EntryOf<'award'>[] =>
  layersOf(phase?.standing ?? standing).flatMap(({ growth }) => growth?.awards ?? []);

export const isDead = ({ status, entries }: Character): boolean =>
  status === 'retired' && !!entries.findLast((entry) => entry.kind === 'retire')?.dead;
