import * as Dialog from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface ModalProps {
  /** The button that opens it. */
  trigger: ReactNode;
  title: string;
  description: string;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
}

export function Modal({ trigger, title, description, wide, children }: ModalProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>{trigger}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-30 grid items-start justify-items-center overflow-y-auto bg-page/80 p-3 pt-[10vh] backdrop-blur-xs">
          <Dialog.Content
            className={clsx('panel w-full min-w-0 space-y-4 shadow-2xl', wide ? 'max-w-3xl' : 'max-w-lg')}
          >
            <Dialog.Title className="pr-8 text-xl">{title}</Dialog.Title>
            <Dialog.Description className="text-sm text-dim">{description}</Dialog.Description>
            <div>{children(() => setOpen(false))}</div>
            <Dialog.Close
              aria-label="Close"
              className="absolute top-2 right-2 rounded-md p-3 text-dim hover:text-ink"
            >
              <X className="size-5" />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
