import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { SampleLife } from '@/lib/views/sample-life';

/** A life opens on its first roll, with a few beats told, so that there is something to read before anything moves. */
const openingOf = (life?: SampleLife): number =>
  Math.max(3, (life?.beats.findIndex(({ dice }) => dice.length > 0) ?? 0) + 1);

const STILL = '(prefers-reduced-motion: reduce)';

function onMotionChange(changed: () => void): () => void {
  const query = matchMedia(STILL);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

/** In milliseconds. The end of a life has no beat, and stays longest. */
const timeToRead = (story?: string): number => (story ? 1_400 + 30 * story.length : 6_000);

interface Showing {
  life: SampleLife | undefined;
  /** How many beats have been told. One more than there are means that the life has ended. */
  told: number;
  playing: boolean;
  setPlaying(playing: boolean): void;
  next(): void;
  show(index: number): void;
}

/** Goes through the lives a beat at a time. Under reduced motion it waits to be asked. */
export function useShowing(lives: readonly SampleLife[]): Showing {
  const [{ index, since }, setPlace] = useState({ index: 0, since: 0 });
  const [chosen, setPlaying] = useState<boolean>();
  const still = useSyncExternalStore(
    onMotionChange,
    () => matchMedia(STILL).matches,
    () => false,
  );
  const playing = chosen ?? !still;
  const life = lives[index];
  const told = openingOf(life) + since;
  const beat = life?.beats[told - 1];

  const next = useCallback(
    () => setPlace(beat ? { index, since: since + 1 } : { index: (index + 1) % lives.length, since: 0 }),
    [beat, index, since, lives.length],
  );
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(next, timeToRead(beat?.story));
    return () => clearTimeout(timer);
  }, [playing, next, beat]);

  return { life, told, playing, setPlaying, next, show: (index) => setPlace({ index, since: 0 }) };
}
