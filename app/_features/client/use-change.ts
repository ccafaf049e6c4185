import { useMutation, useQueryClient, type UseMutationOptions } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { succeeds, useTRPCClient } from './api';

type Call = (api: ReturnType<typeof useTRPCClient>) => Promise<unknown>;

export interface ChangeSender {
  /** Resolves to whether it was done. */
  send(call: Call): Promise<boolean>;
  busy: boolean;
  error: Error | null;
}

function useCall(
  then: Pick<UseMutationOptions<unknown, Error, Call>, 'onSuccess' | 'onSettled'>,
): ChangeSender {
  const api = useTRPCClient();
  const { mutateAsync, isPending, error } = useMutation({ mutationFn: (call: Call) => call(api), ...then });
  return { send: (call) => succeeds(mutateAsync(call)), busy: isPending, error };
}

/** Changes something about a campaign, and stays busy until the page shows it, live news or none. */
export function useChange(): ChangeSender {
  const queries = useQueryClient();
  return useCall({ onSettled: () => queries.invalidateQueries() });
}

/** For a change after which the campaign is no longer the user's to see. */
export function useLeavingChange(): ChangeSender {
  const router = useRouter();
  return useCall({ onSuccess: () => router.replace('/') });
}
