import type { ReactNode } from 'react';
import { ErrorNotice, Notice } from '../ui/notice';
import type { CommandSender } from './use-command-sender';

/** Says why the last command changed nothing. */
export function CommandNotice({
  sender: { error, stale },
}: {
  sender: Pick<CommandSender, 'error' | 'stale'>;
}): ReactNode {
  if (!stale) return <ErrorNotice error={error} />;
  return (
    <Notice tone="info" urgent>
      {stale} The page is up to date.
    </Notice>
  );
}
