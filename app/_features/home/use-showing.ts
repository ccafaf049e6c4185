import { useEffect, useState, useSyncExternalStore } from 'react';
import type { SampleLife } from '@/lib/views/sample-life';

/** A life opens with this many beats told, so that there is something to read before anything moves. */
const OPENING = 3;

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
  const [place, setPlace] = useState({ index: 0, told: OPENING });
  const [chosen, setPlaying] = useState<boolean>();
  const still = useSyncExternalStore(
    onMotionChange,
    () => matchMedia(STILL).matches,
    () => false,
  );
  const playing = chosen ?? !still;
  const { index, told } = place;
  const life = lives[index];
  const beats = life?.beats ?? [];
  const [nextIndex, nextTold] =
    told > beats.length ? [(index + 1) % lives.length, OPENING] : [index, told + 1];
  const wait = timeToRead(beats[told - 1]?.story);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlace({ index: nextIndex, told: nextTold }), wait);
    return () => clearTimeout(timer);
  }, [playing, nextIndex, nextTold, wait]);

  return {
    life,
    told,
    playing,
    setPlaying,
    next: () => setPlace({ index: nextIndex, told: nextTold }),
    show: (index) => setPlace({ index, told: OPENING }),
  };
}
