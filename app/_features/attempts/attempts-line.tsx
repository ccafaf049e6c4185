import clsx from 'clsx';
import type { ReactNode } from 'react';
import { attemptsInFull, hasOthers, type Attempts } from '@/lib/views/attempts';
import { Link } from '../ui/link';

export const attemptsPath = (characterId: string): string => `/characters/${characterId}/attempts`;

export function AttemptsLine({ id, attempts }: { id: string; attempts: Attempts }): ReactNode {
  const others = hasOthers(attempts);
  return (
    <p className={clsx('text-sm', others ? 'text-warn' : 'text-dim')}>
      {attemptsInFull(attempts)}{' '}
      {(others || attempts.died) && (
        <Link href={attemptsPath(id)} className="link whitespace-nowrap">
          Compare them
        </Link>
      )}
    </p>
  );
}
