import type { Plan } from '@/lib/engine/play/move';
import type { Holder, Track } from '@/lib/engine/play/track';
import { changeUpTo, changing, trackValue, type TrackChange } from '@/lib/kit';
import { quoted } from '@/lib/words';
import { numberIn, rowsIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Scope, type Value } from '../model';
import { anything, fieldsIn, type Part } from '../parts';
import type { Reading } from '../reading';
import { equal, isNone, listOf, wholeOf, wordsOf } from '../values';
import { askingIn, ASKS, type Asking } from './form';
import type { GameTrack } from './tracks';

export const CHANGE = {
  ...ASKS,
  lower: anything.describe('The track, or a list of them. What one cannot take goes on to the next.'),
  raise: anything.describe('In place of "lower".'),
  by: anything.describe('How much in all. Without it, each track goes as far as it can.'),
};

export interface GameChange extends Asking {
  id: string;
  /** `tracks` are the holder's, as they stand. */
  plan(scope: Scope, holder: Holder, tracks: readonly Track[]): Plan;
}

export function readChange(part: Part & { name: string }, setting: Reading, known: GameTrack[]): GameChange {
  const given = fieldsIn(CHANGE, part, 'A change');
  const [asking, reading] = askingIn(given, part.name, setting);
  const which = given.lower ?? given.raise;
  if (!which || (given.lower && given.raise))
    throw new Mistake('A change has "lower" or else "raise", with the tracks that it moves.');
  const [listed, by] = [rowsIn(which, reading), given.by && numberIn(given.by, reading)];
  function trackId(value: Value, scope: Scope): string {
    const found = known.find(({ row }) =>
      value instanceof Row ? row === value : equal(row, wordsOf(value), scope),
    );
    if (!found) throw new Mistake(`${quoted(wordsOf(value))} is not a track.`, which?.path);
    return found.id;
  }
  return {
    ...asking,
    id: `change/${idOf(part.name)}`,
    plan(scope, holder, tracks) {
      const ids = new Set(
        listOf(listed(scope), scope).flatMap((each) => (isNone(each) ? [] : trackId(each, scope))),
      );
      let left = by ? Math.max(0, wholeOf(by(scope))) : Infinity;
      const changes: TrackChange[] = [];
      for (const track of [...ids].flatMap((id) => tracks.filter((each) => each.id === id))) {
        const end = (given.lower ? track.min : track.max) ?? 0;
        const taken = Math.min(left, Math.abs(end - trackValue(track, holder.play)));
        changes.push(...changeUpTo(holder, track, given.lower ? -taken : taken));
        left -= taken;
      }
      return changing(part.name, changes, changes.length > 0 ? {} : { result: 'No change' });
    },
  };
}
