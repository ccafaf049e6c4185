import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useEffect, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { NONCE_BYTES } from '@/lib/dice/roll';
import { auditLedger, type Fault } from '@/lib/ledger/audit';
import { observe, withNonce, type Witness } from '@/lib/ledger/witness';
import type { CharacterView } from '@/server/services/character-views';

export interface Check {
  fault?: Fault;
  warning?: string;
  dismissWarning(): void;
  /** The nonce for the next roll. It is kept, through retries and reloads, until that roll is seen. */
  takeNonce(): string;
}

/** Checks a character's dice in this browser, and remembers what it has seen and sent. */
export function useWitness({ id, ledger, commitment }: CharacterView): Check {
  const [witness = {}, setWitness] = useLocalStorageState<Witness>(`muster:witness:${id}`);
  useEffect(() => setWitness((held = {}) => observe(held, ledger)), [ledger, setWitness]);
  return {
    fault: useMemo(() => auditLedger(ledger), [ledger]),
    warning: witness.warning,
    dismissWarning: () => setWitness((held) => ({ ...held, warning: undefined })),
    takeNonce() {
      const next = withNonce(witness, commitment, bytesToHex(randomBytes(NONCE_BYTES)));
      setWitness(next);
      return next.pending.nonce;
    },
  };
}
