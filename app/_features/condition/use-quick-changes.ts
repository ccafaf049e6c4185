import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { Choices } from '@/lib/ledger/play-entries';
import type { ChangeOutcome } from '@/server/features/condition/change';
import type { PartyVitals, VitalsView } from '@/server/features/condition/vitals';
import { isUnanswered, useTRPC, useTRPCClient } from '../client/api';
import { applyChange } from '../client/apply-change';
import { newOrder } from '../client/use-order';

/** Sends quick changes one after another, in the order of the taps, so that none is dropped while another is on its way. */
export interface QuickChanges {
  /** Resolves to whether it was made. `name` is for a move that asks for one. */
  make(move: string, choices?: Choices, name?: string): Promise<boolean>;
  undo(playId: number): Promise<boolean>;
  /** Whether any is still on its way, or the page has yet to show it. */
  busy: boolean;
  /** The first failure since the page was last at rest. */
  error: Error | null;
  /** Set if some went unanswered. They count once, whether or not the server had them. */
  sendAgain?(): void;
}

type Call = () => Promise<ChangeOutcome>;

/** For a character or, without one, for the party. */
export function useQuickChanges(campaignId: string, actorId?: string): QuickChanges {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const [failures, setFailures] = useState<{ error: Error; call: Call }[]>([]);
  const mutationKey = ['quick-changes', actorId ?? campaignId];
  const { mutateAsync } = useMutation({
    mutationKey,
    scope: { id: 'quick-changes' },
    mutationFn: (call: Call) => call(),
    onSuccess({ vitals }) {
      if (!vitals) return;
      queries.setQueryData<VitalsView>([...trpc.condition.get.queryKey({ characterId: vitals.id })], vitals);
      queries.setQueryData<PartyVitals>(
        [...trpc.condition.party.queryKey({ campaignId })],
        (party) =>
          party && {
            ...party,
            characters: party.characters.map((each) => (each.id === vitals.id ? vitals : each)),
          },
      );
    },
    onError: (error, call) => setFailures((earlier) => [...earlier, { error, call }]),
    async onSettled() {
      if (queries.isMutating({ mutationKey }) > 1) return;
      await applyChange({ scope: 'condition', campaignId, characterId: actorId }, queries, trpc);
      await queries.invalidateQueries(trpc.condition.pathFilter(), { cancelRefetch: false });
    },
  });
  const busy = useIsMutating({ mutationKey }) > 0;
  const unanswered = failures.filter(({ error }) => isUnanswered(error));

  function send(call: Call): Promise<boolean> {
    if (!busy) setFailures((earlier) => earlier.filter(({ error }) => isUnanswered(error)));
    return mutateAsync(call).then(
      () => true,
      () => false,
    );
  }
  function sendAgain(): void {
    setFailures([]);
    for (const { call } of unanswered) void send(call);
  }
  return {
    make(move, choices, name) {
      const input = { campaignId, actorId, move, choices, name, order: newOrder() };
      return send(() => client.condition.change.mutate(input));
    },
    undo: (playId) => send(() => client.condition.undo.mutate({ campaignId, playId })),
    busy,
    error: (failures.find(({ error }) => !isUnanswered(error)) ?? failures[0])?.error ?? null,
    sendAgain: unanswered.length > 0 ? sendAgain : undefined,
  };
}

/** For a dialog, which closes once its change is sent again, so that it is not made a second time. */
export function closing(changes: QuickChanges, close: () => void): QuickChanges {
  const { sendAgain } = changes;
  return { ...changes, sendAgain: sendAgain && (() => (sendAgain(), close())) };
}
