import type { ReactNode } from 'react';
import { CommandNotice } from '../character/command-notice';
import type { CommandSender } from '../character/use-command-sender';
import { useDraft } from '../client/use-draft';
import { Button } from '../ui/button';
import { TextArea } from '../ui/field';

interface ReasonFormProps {
  draftKey: string;
  label?: string;
  /** What the reason starts as. */
  initial?: string;
  action: string;
  look?: 'danger' | 'primary';
  sender: Pick<CommandSender, 'busy' | 'error' | 'stale'>;
  /** Resolves to whether the command succeeded. */
  give(reason: string): Promise<boolean>;
  onDone(): void;
  /** What is asked or shown ahead of the reason. */
  children?: ReactNode;
}

export function ReasonForm({
  draftKey,
  label = 'Reason, for the player',
  initial = '',
  action,
  look = 'danger',
  sender,
  give,
  onDone,
  children,
}: ReasonFormProps): ReactNode {
  const [reason, setReason, discard] = useDraft(draftKey, initial);
  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={async (event) => {
        event.preventDefault();
        if (!(await give(reason))) return;
        discard();
        onDone();
      }}
    >
      {children}
      <TextArea
        label={label}
        rows={2}
        required
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <CommandNotice sender={sender} />
      <Button type="submit" look={look} busy={sender.busy}>
        {action}
      </Button>
    </form>
  );
}
