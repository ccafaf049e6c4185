import type { Operation, TRPCLink } from '@trpc/client';
import { observable, type Unsubscribable } from '@trpc/server/observable';
import type { AppRouter } from '@/server/features';
import type { Outcome } from '@/server/features/character/commands';
import type { HeldCharacter } from './abridged-link';
import { isUnanswered } from './errors';
import { hasEnded, wasCarriedOut } from './own-repeat';

/** The wait before each further try. */
const WAITS_MS = [250, 1_000, 2_000];

/** Each of these names what it uses up, creates or replaces, so the server recognises a repeat. */
const KNOWN_AGAIN = [
  'campaign.update',
  'character.roll',
  'character.start',
  'character.write',
  'condition.undo',
  'connection.accept',
  'connection.decline',
  'connection.dismiss',
  'connection.end',
  'crew.react',
  'hold.excuse',
  'hold.release',
  'play.make',
  'play.open',
  'review.giveNotes',
  'review.resume',
  'sheet.setPortrait',
];

const LEDGER_COMMAND = /^(character|review)\.|^connection\.\w+Benefit$/;

/** The input with which it is safe to resend a mutation that may already have run. Undefined for most mutations. */
function safeRepeat({ path, input }: Operation, held: HeldCharacter): object | undefined {
  const given: { order?: string; characterId?: string } = input ?? {};
  if (given.order || KNOWN_AGAIN.includes(path)) return given;
  // A submission, say, could have been stored and sent back by the GM meanwhile.
  const ifHead = LEDGER_COMMAND.test(path) && held(given.characterId)?.ledger.at(-1)?.hash;
  return ifHead ? { ...given, ifHead } : undefined;
}

/** Sends a mutation again when it goes unanswered, if that is safe. The rest fail, for the person to decide. */
export const resendLink =
  (held: HeldCharacter, waits = WAITS_MS): TRPCLink<AppRouter> =>
  () =>
  ({ op, next }) => {
    const input = op.type === 'mutation' && safeRepeat(op, held);
    if (!input) return next(op);
    const known = held((input as { characterId?: string }).characterId)?.ledger.length ?? Infinity;
    return observable((observer) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const send = (sent: Operation, [wait, ...later]: number[]): Unsubscribable =>
        next(sent).subscribe({
          ...observer,
          next(envelope) {
            const outcome = envelope.result.data as Partial<Outcome> | undefined;
            // A repeat that is stale only because the first try was stored has succeeded.
            if (sent !== op && outcome?.stale) {
              const since = outcome.character?.ledger.filter(({ seq }) => seq >= known) ?? [];
              if (wasCarriedOut(op, since) || hasEnded(op, outcome)) delete outcome.stale;
            }
            observer.next(envelope);
          },
          error(error) {
            if (wait === undefined || !isUnanswered(error)) return observer.error(error);
            timer = setTimeout(() => (call = send({ ...op, input }, later)), wait);
          },
        });
      let call = send(op, waits);
      return () => {
        clearTimeout(timer);
        call.unsubscribe();
      };
    });
  };
