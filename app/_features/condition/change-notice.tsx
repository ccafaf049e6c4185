import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { ErrorNotice, Notice } from '../ui/notice';
import { isUnanswered } from '../client/api';
import type { QuickChanges } from './use-quick-changes';

/** Says why a change was refused, or offers to send again those that got no answer. */
export function ChangeNotice({ changes: { error, sendAgain } }: { changes: QuickChanges }): ReactNode {
  // A dialog that has just opened has nothing to do with an earlier refusal.
  const [earlier] = useState(error);
  return (
    <>
      {error && error !== earlier && !isUnanswered(error) && <ErrorNotice error={error} />}
      {sendAgain && (
        <Notice tone="warn" urgent>
          <p>The server did not answer, so your last changes may be missing. Sent again, each counts once.</p>
          <Button small onClick={sendAgain}>
            Send again
          </Button>
        </Notice>
      )}
    </>
  );
}
