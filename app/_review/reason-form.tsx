import type { ReactNode } from 'react';
import { CommandNotice } from '../_character/command-notice';
import type { Commander } from '../_character/use-character';
import { useDraft } from '../_client/use-draft';
import { Button } from '../_ui/button';
import { TextArea } from '../_ui/field';

interface ReasonFormProps {
  draftKey: string;
  label: string;
  action: string;
  commander: Commander;
  /** Resolves to whether the verdict was taken. */
  give(reason: string): Promise<boolean>;
  onDone(): void;
}

export function ReasonForm({ draftKey, label, action, commander, give, onDone }: ReasonFormProps): ReactNode {
  const [reason, setReason, discard] = useDraft(draftKey, '');
  return (
    <form
      className="grid gap-4"
      onSubmit={async (event) => {
        event.preventDefault();
        if (!(await give(reason))) return;
        discard();
        onDone();
      }}
    >
      <TextArea
        label={label}
        rows={3}
        required
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <CommandNotice commander={commander} />
      <Button type="submit" look="danger" busy={commander.busy}>
        {action}
      </Button>
    </form>
  );
}
