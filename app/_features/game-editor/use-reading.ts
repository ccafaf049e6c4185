import { useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import type { Vocabulary } from '@/lib/language/completion';
import type { GameProblem } from '@/lib/language/mistake';
import type { HouseValues } from '@/lib/ledger/file';
import type { Played } from './worker';
import { Workshop } from './workshop';

const PAUSE_MS = 350;

interface Known {
  /** The text that the problems are of. It lags behind the typing. */
  text?: string;
  problems: GameProblem[];
  vocabulary: Vocabulary;
  played?: Played;
  /** Rises whenever the life is played afresh. */
  round: number;
}

export interface Reading extends Known {
  workshop: Workshop;
  error: Error | null;
  restart(): void;
}

const UNREAD: Known = { problems: [], vocabulary: { names: [], columns: [] }, round: 0 };

/** Has the text read after each pause in typing, one reading at a time. */
export function useReading(text: string, houseRules: HouseValues): Reading {
  const rules = JSON.stringify(houseRules);
  const [workshop] = useState(() => new Workshop());
  useEffect(() => () => workshop.close(), [workshop]);
  const [known, setKnown] = useState(UNREAD);
  const { mutate, variables, isPending, error } = useMutation({
    mutationFn: (given: [text: string, rules: string]) => workshop.do('read', given[0], JSON.parse(given[1])),
    gcTime: 0,
    onSuccess: ({ played, vocabulary, ...read }) =>
      setKnown((was) => ({
        ...read,
        // Half a line of typing should not take the routines and house rules out of the suggestions.
        vocabulary: (played || !was.played ? vocabulary : undefined) ?? was.vocabulary,
        played: played ?? was.played,
        round: was.round + (played ? 1 : 0),
      })),
  });
  const isRead = variables?.[0] === text && variables[1] === rules;
  const pause = variables ? PAUSE_MS : 0;
  useEffect(() => {
    if (isPending || isRead) return;
    const timer = setTimeout(() => mutate([text, rules]), pause);
    return () => clearTimeout(timer);
  }, [isPending, isRead, mutate, pause, rules, text]);

  const restart = useCallback(async () => {
    const played = await workshop.do('restart');
    setKnown((was) => ({ ...was, played, round: was.round + 1 }));
  }, [workshop]);
  return { ...known, workshop, error, restart };
}
