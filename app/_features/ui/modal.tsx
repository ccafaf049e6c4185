import { cloneElement, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Dialog } from './dialog';

export type Trigger = ReactElement<ComponentProps<'button'>>;

interface ModalProps {
  /** The button that opens it. */
  trigger: Trigger;
  title: string;
  description: string;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Loaded on demand, since its code is a twelfth of the builder's and is needed only when a dialog opens. */
export const loadDialog = async (): Promise<typeof Dialog> => (await import('./dialog')).Dialog;

export function Modal({ trigger, children, ...props }: ModalProps): ReactNode {
  const [open, setOpen] = useState<{ Dialog: typeof Dialog; opener: HTMLElement }>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      {cloneElement(trigger, {
        'aria-haspopup': 'dialog',
        'aria-expanded': !!open,
        async onClick(event) {
          const opener = event.currentTarget;
          trigger.props.onClick?.(event);
          setOpen({ Dialog: await loadDialog(), opener });
        },
      })}
      {open && (
        <open.Dialog {...props} opener={open.opener} close={close}>
          {children(close)}
        </open.Dialog>
      )}
    </>
  );
}
