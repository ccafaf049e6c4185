import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useEffect, useEffectEvent, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { auditNewEntries, type Fault } from '@/lib/ledger/audit';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { chooseNonce, observe, type Checkpoint } from '@/lib/ledger/checkpoint';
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

/** A tab that has been asleep has not heard what the others have stored since. */
function storedCheckpoint(key: string): Checkpoint | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Checkpoint | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Checks a ledger's dice in this browser, and remembers what it has seen and sent. */
export function useEntriesCheck(
  { id, ledger, commitment }: Watched,
  audit: typeof auditNewEntries,
  readAgain: () => Promise<Watched['ledger']>,
): LedgerCheck {
  const key = `muster:witness:${id}`;
  const [checkpoint = {}, setCheckpoint, { isPersistent }] = useLocalStorageState<Checkpoint>(key);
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
      const held = (isPersistent && storedCheckpoint(key)) || checkpoint;
      const chosen = chooseNonce(held, ledger, commitment, freshNonce());
      setCheckpoint(chosen.checkpoint);
      return chosen.nonce;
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
