import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Link } from '../ui/link';
import { Hashes } from './hashes';

export function LedgerHead({ character: { ledger, commitment } }: { character: CharacterView }): ReactNode {
  return (
    <div className="space-y-4">
      <Hashes
        rows={[
          ['Last hash of the ledger', ledger.at(-1)?.hash ?? ''],
          ['Commitment to the next key', commitment],
        ]}
      />
      <p className="text-sm">
        Anyone can{' '}
        <Link href="/check" className="link">
          check a character file
        </Link>
        , with no account.
      </p>
    </div>
  );
}
