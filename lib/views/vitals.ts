import { statesOf, tracksOf } from '@/lib/engine/play/condition';
import type { Actor, PlayRules } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import { trackValue, type State, type Track } from '@/lib/engine/play/track';

export interface TrackView extends Pick<
  Track,
  'id' | 'name' | 'max' | 'worst' | 'note' | 'lower' | 'raise' | 'refill'
> {
  value: number;
  min: number;
}

/** A character's condition as it is now, for a page or an export. */
export interface Vitals {
  tracks: TrackView[];
  states: State[];
}

export function vitalsOf(rules: PlayRules | undefined, actor: Actor): Vitals {
  const tracks = tracksOf(rules, actor)
    .filter(({ hidden }) => !hidden)
    .map((track) => {
      const { id, name, min = 0, max, worst, note, lower, raise, refill } = track;
      const value = trackValue(track, actor.play);
      return { id, name: withNames(name, actor.names), value, min, max, worst, note, lower, raise, refill };
    });
  return { tracks, states: statesOf(rules, actor) };
}
