import type { ReactNode } from 'react';
import { ErrorNotice, Notice } from '../ui/notice';
import type { Commander } from './use-character';

/** Says why the last command changed nothing. */
export function CommandNotice({
  commander: { error, stale },
}: {
  commander: Pick<Commander, 'error' | 'stale'>;
}): ReactNode {
  if (!stale) return <ErrorNotice error={error} />;
  return (
    <Notice tone="info" urgent>
      {stale} The page is up to date.
    </Notice>
  );
}
