import * as Radix from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { focusReturner } from './return-focus';

interface DialogProps {
  title: string;
  description: string;
  wide?: boolean;
  /** The element that gets the focus back on closing. */
  opener: HTMLElement;
  close(): void;
  children: ReactNode;
}

/** The contents of an open `Modal`. */
export function Dialog({ title, description, wide, opener, close, children }: DialogProps): ReactNode {
  const [returnFocus] = useState(() => focusReturner(opener));
  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        <Radix.Overlay
          data-backdrop
          className="fixed inset-0 z-30 grid items-start justify-items-center overflow-y-auto bg-page/85 p-3 pt-[10vh]"
        >
          <Radix.Content
            className={clsx('panel w-full min-w-0 space-y-4 shadow-2xl', wide ? 'max-w-3xl' : 'max-w-lg')}
            onCloseAutoFocus={returnFocus}
          >
            <Radix.Title className="pr-8 text-xl">{title}</Radix.Title>
            <Radix.Description className="text-sm text-dim">{description}</Radix.Description>
            <div className="mb-0">{children}</div>
            <Radix.Close
              aria-label="Close"
              className="absolute top-2 right-2 rounded-md p-3 text-dim hover:text-ink"
            >
              <X className="size-5" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
