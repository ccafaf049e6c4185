import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useEffect, useEffectEvent, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { auditLedger, type Fault } from '@/lib/ledger/audit';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { observe, withNonce, type Witness } from '@/lib/ledger/witness';
import { useTRPCClient } from '../client/api';

export interface Check {
  fault?: Fault;
  warning?: string;
  /** Whether the ledger as it now is has been compared with what this browser saw and sent before. */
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
export function useLedgerWitness(
  { id, ledger, commitment }: Watched,
  audit: typeof auditLedger,
  readAgain: () => Promise<Watched['ledger']>,
): Check {
  const [witness = {}, setWitness] = useLocalStorageState<Witness>(`muster:witness:${id}`);
  const takeIn = useEffectEvent((entries: Watched['ledger']) => {
    setWitness((held = {}) => observe(held, entries));
    const { head } = witness;
    if (!head || entries.some(({ seq }) => seq >= head.seq)) return;
    // Only by asking again can an old copy be told from a ledger that has been cut short.
    readAgain().then(
      (again) => setWitness((held = {}) => observe(held, again, head.hash)),
      () => undefined,
    );
  });
  useEffect(() => takeIn(ledger), [ledger]);
  return {
    fault: useMemo(() => audit(ledger), [audit, ledger]),
    warning: witness.warning,
    upToDate: witness.head?.hash === ledger.at(-1)?.hash,
    dismissWarning: () => setWitness((held) => ({ ...held, warning: undefined })),
    takeNonce() {
      const next = withNonce(witness, commitment, freshNonce());
      setWitness(next);
      return next.pending.nonce;
    },
  };
}

export function useWitness(character: Watched): Check {
  const client = useTRPCClient();
  return useLedgerWitness(
    character,
    auditLedger,
    async () => (await client.character.get.query({ characterId: character.id })).ledger,
  );
}
