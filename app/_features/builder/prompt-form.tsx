import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { ActionBar, type Controls } from './stage';

interface PromptFormProps {
  controls: Controls;
  /** The words on the button. */
  action: string;
  /** Whether the answer is valid. The button stays enabled either way, so that pressing it can say what is missing. */
  ready: boolean;
  onSubmit(): void;
  /** A running count, and what is wrong with the last thing tried. */
  tally?: ReactNode;
  complaint?: string;
  preview?: ReactNode;
  children: ReactNode;
}

export function PromptForm({
  controls,
  action,
  ready,
  onSubmit,
  tally,
  complaint,
  preview,
  children,
}: PromptFormProps): ReactNode {
  const status = (
    <div role="status" className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm empty:m-0">
      {tally && <span className="font-mono">{tally} </span>}
      {complaint && <span className="text-bad">{complaint}</span>}
    </div>
  );
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <ActionBar
        controls={controls}
        status={
          <>
            {preview}
            {status}
          </>
        }
      >
        <Button type="submit" look={ready ? 'primary' : 'plain'} busy={controls.busy}>
          {action}
        </Button>
      </ActionBar>
    </form>
  );
}
