import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useEffect, useEffectEvent, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { auditNewEntries, type Fault } from '@/lib/ledger/audit';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { observe, withNonce, type Checkpoint } from '@/lib/ledger/checkpoint';
import { useTRPCClient } from '../client/api';

export interface LedgerCheck {
  fault?: Fault;
  warning?: string;
  /** Whether the current ledger has been compared with what this browser saw and sent before. */
  upToDate: boolean;
  dismissWarning(): void;
  /** The nonce for the next roll. It is kept, through retries and reloads, until that roll is seen. */
  takeNonce(): string;
}

interface Watched {
  id: string;
  ledger: readonly AnyEntry[];
  commitment: string;
}

export const freshNonce = (): string => bytesToHex(randomBytes(NONCE_BYTES));

/** Checks a ledger's dice in this browser, and remembers what it has seen and sent. */
export function useEntriesCheck(
  { id, ledger, commitment }: Watched,
  audit: typeof auditNewEntries,
  readAgain: () => Promise<Watched['ledger']>,
): LedgerCheck {
  const [checkpoint = {}, setCheckpoint] = useLocalStorageState<Checkpoint>(`muster:witness:${id}`);
  const takeIn = useEffectEvent((entries: Watched['ledger']) => {
    setCheckpoint((held = {}) => observe(held, entries));
    const { head } = checkpoint;
    if (!head || entries.some(({ seq }) => seq >= head.seq)) return;
    // Refetch, since only a fresh reply can tell a stale copy from a ledger that the server has truncated.
    readAgain().then(
      (again) => setCheckpoint((held = {}) => observe(held, again, head.hash)),
      () => undefined,
    );
  });
  useEffect(() => takeIn(ledger), [ledger]);
  return {
    fault: useMemo(() => audit(ledger), [audit, ledger]),
    warning: checkpoint.warning,
    upToDate: checkpoint.head?.hash === ledger.at(-1)?.hash,
    dismissWarning: () => setCheckpoint((held) => ({ ...held, warning: undefined })),
    takeNonce() {
      const next = withNonce(checkpoint, commitment, freshNonce());
      setCheckpoint(next);
      return next.pending.nonce;
    },
  };
}

export function useLedgerCheck(character: Watched): LedgerCheck {
  const client = useTRPCClient();
  return useEntriesCheck(
    character,
    auditNewEntries,
    async () => (await client.character.get.query({ characterId: character.id })).ledger,
  );
}
