import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Link } from '../ui/link';
import { Notice } from '../ui/notice';
import { Hashes } from './hashes';

export function LedgerHead({
  character: { ledger, commitment, brought },
}: {
  character: CharacterView;
}): ReactNode {
  return (
    <div className="space-y-4">
      {brought && (
        <Notice tone="warn">
          {brought} The check shows that those rolls follow from their keys, not who chose the keys.
        </Notice>
      )}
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
