import { replaceEqualDeep, skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { auditExcerpt } from '@/lib/ledger/audit';
import { isOlderCopy } from '@/lib/ledger/checkpoint';
import type { Choices } from '@/lib/ledger/play-entries';
import type { PlayView } from '@/server/features/play/feed';
import type { PlayLedgerView } from '@/server/features/play/ledger';
import type { CommandSender } from '../character/use-command-sender';
import { freshNonce, useEntriesCheck, type LedgerCheck } from '../character/use-ledger-check';
import { isUnanswered, useTRPC, useTRPCClient } from '../client/api';

/** Too soon after a roll for its result to have been read, so a tap this early is a slip. */
export const REST_MS = 1000;

/** Whose rolls these are. */
export interface Rolling {
  campaignId: string;
  /** Without one, the member rolls as themselves. */
  actorId?: string;
  /** For a hidden NPC, whose rolls go in a ledger that no player sees. */
  screened: boolean;
}

export interface Chosen {
  move: string;
  choices: Choices;
  label: string;
  /** It is known to roll no dice. */
  diceless?: boolean;
}

export interface Roll {
  make(chosen: Chosen): void;
  /** Forgets the last one. */
  reset(): void;
  busy: boolean;
  play?: PlayView;
  error: CommandSender['error'];
  stale?: string;
}

/** A move's reply and a refetch can arrive out of order, so keep the newer. */
function keepNewest(held: unknown, received: unknown): unknown {
  const [was, now] = [held, received] as (PlayLedgerView | null | undefined)[];
  return was && was.id === now?.id && isOlderCopy(now.tail, was.tail)
    ? held
    : replaceEqualDeep(held, received);
}

/** The member's ledger for rolls in play, which it opens if need be. Null until then. */
export function useOpenLedger({ campaignId, screened }: Rolling): {
  ledger?: PlayLedgerView | null;
  error: { message: string } | null;
} {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { data: ledger, error } = useQuery(
    trpc.play.ledger.queryOptions({ campaignId, screened }, { structuralSharing: keepNewest }),
  );
  const { mutate: open, error: openError } = useMutation(
    trpc.play.open.mutationOptions({
      onSuccess: () => queries.invalidateQueries(trpc.play.ledger.pathFilter()),
    }),
  );
  // The server must commit to a key before this browser chooses a nonce.
  const needsLedger = ledger === null || !!ledger?.full;
  useEffect(() => {
    if (needsLedger) open({ campaignId, screened });
  }, [needsLedger, open, campaignId, screened]);
  return { ledger, error: error ?? openError };
}

export function usePlayCheck({ campaignId, screened }: Rolling, ledger: PlayLedgerView): LedgerCheck {
  const client = useTRPCClient();
  return useEntriesCheck({ ...ledger, ledger: ledger.tail }, auditExcerpt, async () => {
    const now = await client.play.ledger.query({ campaignId, screened });
    return now?.id === ledger.id ? now.tail : [];
  });
}

export function useRoll(
  { campaignId, actorId, screened }: Rolling,
  ledger: PlayLedgerView,
  takeNonce: () => string,
): Roll {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const sent = useMutation(
    trpc.play.make.mutationOptions({
      onSuccess: (outcome) =>
        queries.setQueryData<PlayLedgerView | null>(
          [...trpc.play.ledger.queryKey({ campaignId, screened })],
          outcome.ledger,
        ),
    }),
  );
  const { play: made, stale } = sent.data ?? {};
  // The reply has the roll's result. The feed also has any later verdict on it.
  const { data: feed } = useQuery(
    trpc.play.feed.queryOptions(made ? { campaignId, cursor: made.id, limit: 1 } : skipToken),
  );
  const busy = sent.isPending || ledger.full;

  function make({ move, choices, label, diceless }: Chosen): void {
    if (busy) return;
    // The roll may have been made, so resend the same input: that returns its result instead of rolling again.
    const lost = sent.isError && isUnanswered(sent.error) && sent.variables;
    if (lost && lost.move === move && JSON.stringify(lost.choices) === JSON.stringify(choices))
      return sent.mutate({ ...lost, label });
    const { moves, commitment } = ledger;
    // A move without dice sends a throwaway nonce, so as not to reveal the one for the next roll.
    const nonce = diceless ? freshNonce() : takeNonce();
    sent.mutate({ campaignId, actorId, move, choices, label, moves, commitment, nonce });
  }
  const play = feed?.items.find(({ id }) => id === made?.id) ?? made;
  return { make, reset: sent.reset, busy, play, error: sent.error, stale };
}
