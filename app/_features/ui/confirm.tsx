import type { ReactNode } from 'react';
import { Button } from './button';
import { Modal, type Trigger } from './modal';

interface ConfirmProps {
  trigger: Trigger;
  title: string;
  description: string;
  action: string;
  look?: 'danger' | 'primary';
  busy: boolean;
  /** Resolves to whether it was done. */
  run(): Promise<boolean>;
  children?: ReactNode;
}

export function Confirm({ action, look = 'danger', busy, run, children, ...modal }: ConfirmProps): ReactNode {
  return (
    <Modal {...modal}>
      {(close) => (
        <form
          className="grid grid-cols-1 gap-3"
          onSubmit={async (event) => {
            event.preventDefault();
            if (await run()) close();
          }}
        >
          {children}
          <Button onClick={close}>Leave it as it is</Button>
          <Button type="submit" look={look} busy={busy}>
            {action}
          </Button>
        </form>
      )}
    </Modal>
  );
}
