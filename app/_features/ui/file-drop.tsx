import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface FileDropProps {
  icon: LucideIcon;
  title: string;
  onFile(file: File): void;
  /** A hint. */
  children: ReactNode;
}

export function FileDrop({ icon: Icon, title, onFile, children }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={clsx(
        'relative grid justify-items-center gap-2 rounded-lg border-2 border-dashed bg-panel px-4 py-8 text-center outline-offset-2 outline-accent transition hover:border-accent has-focus-visible:outline-2',
        over ? 'border-accent' : 'border-edge',
      )}
    >
      <Icon className="size-8 text-accent" />
      <span className="font-display text-lg font-semibold wrap-anywhere">{title}</span>
      <span className="text-sm text-dim">{children}</span>
      {/* An invisible input covers the box, since a file input accepts dropped files natively. */}
      <input
        type="file"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Reset the input, so that the same file can be chosen again after it is edited.
          target.value = '';
        }}
      />
    </label>
  );
}
