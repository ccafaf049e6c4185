import { useEffect, useMemo, useState } from 'react';
import type { CrewView } from '@/lib/views/crew';
import { queueOf, stayOf, throwsOf, type Throw } from './throws';

interface Turn {
  /** The throws that have had the stage, or were there before the page was. */
  shown: ReadonlySet<string>;
  key?: string;
  /** Set until the throw has had its time. */
  stay?: number;
}

/** Gives each new throw the stage in turn. The last one stays until there is another. */
export function useStage(crew: CrewView): { current?: Throw; queue: Throw[] } {
  const throws = useMemo(() => throwsOf(crew), [crew]);
  const [turn, setTurn] = useState<Turn>(() => ({ shown: new Set(throws.map(({ key }) => key)) }));
  const queue = queueOf(throws, turn.shown);

  const [next, ...behind] = queue;
  if (next && !turn.stay) {
    const over = throws.filter((each) => !behind.includes(each)).map(({ key }) => key);
    setTurn({ shown: new Set([...turn.shown, ...over]), key: next.key, stay: stayOf(next, behind.length) });
  }

  useEffect(() => {
    if (!turn.stay) return;
    const timer = setTimeout(() => setTurn({ ...turn, stay: undefined }), turn.stay);
    return () => clearTimeout(timer);
  }, [turn]);

  // A roll that the GM has struck out leaves the stage at once.
  const current =
    throws.find(({ key }) => key === turn.key) ?? throws.findLast(({ key }) => turn.shown.has(key));
  return { current, queue };
}
