import { replaceEqualDeep, useMutation, useQueryClient } from '@tanstack/react-query';
import type { TRPCClient } from '@trpc/client';
import { isOlderCopy } from '@/lib/ledger/checkpoint';
import type { AppRouter } from '@/server/features';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Outcome } from '@/server/features/character/commands';
import { useTRPC, useTRPCClient } from '../client/api';
import { commandsKey } from '../client/apply-change';

const ledgerOf = (view: unknown): CharacterView['ledger'] =>
  (view as CharacterView | undefined)?.ledger ?? [];

/** Options for a character's query. A command's reply and a refetch can arrive out of order, so keep the newer. */
export const KEEP_NEWEST = {
  structuralSharing: (held: unknown, received: unknown): unknown =>
    isOlderCopy(ledgerOf(received), ledgerOf(held)) ? held : replaceEqualDeep(held, received),
};

type Call = (client: TRPCClient<AppRouter>) => Promise<Outcome>;

export interface CommandSender {
  /** Resolves to whether the command succeeded. A form keeps what was typed until it does. */
  send(call: Call): Promise<boolean>;
  busy: boolean;
  error: { message: string } | null;
  /** Why the last command came too late to change anything. */
  stale?: string;
  /** The hash of the ledger's last entry when the last command failed or came too late. */
  head?: string;
  /** Forgets how the last command ended. */
  reset(): void;
}

/** Sends commands to a character. The page takes the character from each reply. */
export function useCommandSender(characterId: string): CommandSender {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const queryKey = trpc.character.get.queryKey({ characterId });
  const mutation = useMutation({
    mutationKey: commandsKey(characterId),
    mutationFn: (call: Call) => call(client),
    onMutate: () => queries.getQueryData(queryKey),
    onSuccess: ({ character }) => queries.setQueryData<CharacterView>([...queryKey], character),
  });
  return {
    send: (call) =>
      mutation.mutateAsync(call).then(
        ({ stale }) => !stale,
        () => false,
      ),
    busy: mutation.isPending,
    error: mutation.error,
    stale: mutation.data?.stale,
    head: ledgerOf(mutation.data?.character ?? mutation.context).at(-1)?.hash,
    reset: mutation.reset,
  };
}
