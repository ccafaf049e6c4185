import { useEffect, useRef, useState } from 'react';
import { latest, mostTelling, type Item } from './spotlight';

/** Long enough to read a sentence and react to it. */
const DWELL_MS = 3_500;

/** A tap this soon after a change was aimed at what was there before. */
const AIM_MS = 400;

interface Spotlight {
  shown?: Item;
  /** What a tap made now is meant for. */
  aimedAt(): Item | undefined;
}

/** One item at a time, each for long enough to be read. One that is undone or rejected goes at once. */
export function useSpotlight(items: readonly Item[]): Spotlight {
  const keys = (): Set<string> => new Set(items.map(({ key }) => key));
  const [state, setState] = useState(() => ({ key: latest(items)?.key, seen: keys(), resting: false }));
  const find = (key?: string): Item | undefined => items.find((item) => item.key === key);
  const current = find(state.key);
  const fresh =
    state.resting && current ? undefined : mostTelling(items.filter(({ key }) => !state.seen.has(key)));
  const shown = fresh ?? current ?? latest(items);
  const key = shown?.key;
  if (key !== state.key) setState({ key, seen: keys(), resting: !!fresh });

  const previous = useRef<{ key?: string; until: number }>({ until: 0 });
  useEffect(() => {
    const timer = setTimeout(() => setState((now) => ({ ...now, resting: false })), DWELL_MS);
    return () => {
      clearTimeout(timer);
      previous.current = { key, until: key ? performance.now() + AIM_MS : 0 };
    };
  }, [key]);

  return {
    shown,
    aimedAt: () => (performance.now() < previous.current.until ? find(previous.current.key) : shown),
  };
}
