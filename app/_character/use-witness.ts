import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useEffect, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { auditLedger, type Fault } from '@/lib/ledger/audit';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { observe, withNonce, type Witness } from '@/lib/ledger/witness';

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

/** Checks a ledger's dice in this browser, and remembers what it has seen and sent. */
export function useWitness({ id, ledger, commitment }: Watched, audit = auditLedger): Check {
  const [witness = {}, setWitness] = useLocalStorageState<Witness>(`muster:witness:${id}`);
  useEffect(() => setWitness((held = {}) => observe(held, ledger)), [ledger, setWitness]);
  return {
    fault: useMemo(() => audit(ledger), [audit, ledger]),
    warning: witness.warning,
    upToDate: witness.head?.hash === ledger.at(-1)?.hash,
    dismissWarning: () => setWitness((held) => ({ ...held, warning: undefined })),
    takeNonce() {
      const next = withNonce(witness, commitment, bytesToHex(randomBytes(NONCE_BYTES)));
      setWitness(next);
      return next.pending.nonce;
    },
  };
}
