import type { Track } from '@/lib/engine/play/track';

// What play spends and restores. docs/systems.md shows how a game declares it.

export { withNames } from '@/lib/engine/play/names';
export { amountField, changed, changing } from '@/lib/engine/play/quick';
export { changeBy, changeTo, changeUpTo, trackValue } from '@/lib/engine/play/track';
export type { State, Track, TrackChange } from '@/lib/engine/play/track';

type Declared = Omit<Track, 'start'>;

/** A track that starts full and is spent, such as hit points. It rises and falls with its maximum. */
export const reserve = (track: Declared & { max: number }): Track => ({
  start: track.max,
  worst: 'min',
  ...track,
});

/** A track that starts at its least and builds up, such as fatigue. */
export const burden = (track: Declared): Track => ({ start: track.min ?? 0, worst: 'max', ...track });

/** Something that a character is or is not, such as frail, as a track from 0 to 1. */
export const flag = (id: string, name: string): Track => ({
  id,
  name,
  start: 0,
  max: 1,
  hidden: true,
  tooLow: `“${name}” has been ended since.`,
  tooHigh: `“${name}” has been marked again since.`,
});
