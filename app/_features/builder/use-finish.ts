import { useIsMutating } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type * as Helping from '@/lib/lab/auto-answer';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { useTexts } from '../character/use-texts';
import type { LedgerCheck } from '../character/use-ledger-check';
import { commandsKey } from '../client/apply-change';

/** Long enough to watch the sheet fill in, and to press Stop. */
const PAUSE_MS = 200;

/** The kinds of entry that do not interrupt the automatic player. */
const EXPECTED = ['roll', 'answer', 'void', 'approve-roll'];

export interface Finish {
  running: boolean;
  start(): void;
  stop(): void;
}

/**
 * Finishes a life automatically, by sending the same commands as clicks would, one at a time. It stops before naming.
 */
export function useFinish(
  character: CharacterView,
  sender: CommandSender,
  check: LedgerCheck,
  held: boolean,
): Finish {
  const { id: characterId, turn, commitment, ledger } = character;
  const [startedAt, setStartedAt] = useState<number>();
  const fields = turn?.kind === 'question' && turn.question.kind === 'write' ? turn.question.fields : [];
  const written = useTexts(character, fields).values;
  const stop = (): void => setStartedAt(undefined);

  // Stop at a GM's verdict or a failed dice check, so that the player reads it before anything more is rolled.
  const interrupted = ledger.slice(startedAt).some(({ kind }) => !EXPECTED.includes(kind));
  const running =
    startedAt !== undefined && !!turn && !character.fault && !interrupted && !check.fault && !check.warning;
  if (startedAt !== undefined && !running) stop();

  const step = useEffectEvent(async ({ answerFor, awaitsWords }: typeof Helping) => {
    if (!turn || (turn.kind !== 'roll' && awaitsWords(turn.question, written))) return stop();
    const at = { characterId, step: turn.step };
    // Built once, so that a retry sends the same nonce or the same answer.
    const input =
      turn.kind === 'roll'
        ? { ...at, commitment, nonce: check.takeNonce() }
        : { ...at, ...answerFor(turn.question, Math.random, written) };
    const sent = await sender.send(({ character: { roll, answer } }) =>
      'nonce' in input ? roll.mutate(input) : answer.mutate(input),
    );
    if (!sent) stop();
  });

  // A hope that is still being saved would be missed by the next choice.
  const saving = useIsMutating({ mutationKey: commandsKey(characterId) }) > 0;
  const ready = running && !held && !saving && !sender.busy && check.upToDate;
  useEffect(() => {
    if (!ready) return;
    let due = true;
    const timer = setTimeout(() => {
      import('@/lib/lab/auto-answer').then(
        (helping) => (due ? step(helping) : undefined),
        () => setStartedAt(undefined),
      );
    }, PAUSE_MS);
    return () => {
      due = false;
      clearTimeout(timer);
    };
  }, [ready, ledger.length]);

  return { running, start: () => setStartedAt(ledger.length), stop };
}
