import clsx from 'clsx';
import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../client/api';

const TONES = {
  info: { Icon: Info, box: 'border-accent/40 bg-accent/8', icon: 'text-accent' },
  good: { Icon: CircleCheck, box: 'border-good/40 bg-good/8', icon: 'text-good' },
  warn: { Icon: TriangleAlert, box: 'border-warn/40 bg-warn/8', icon: 'text-warn' },
  bad: { Icon: CircleX, box: 'border-bad/50 bg-bad/8', icon: 'text-bad' },
};

interface NoticeProps {
  tone: keyof typeof TONES;
  title?: string;
  /** Makes a screen reader announce it when it appears. */
  urgent?: boolean;
  children: ReactNode;
}

export function Notice({ tone, title, urgent, children }: NoticeProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={urgent ? 'alert' : undefined}
      className={clsx('flex gap-3 rounded-md border p-3 text-sm', box)}
    >
      <Icon className={clsx('mt-0.5 size-4 shrink-0', icon)} />
      <div className="min-w-0 space-y-1.5">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: { message: string } | null }): ReactNode {
  return (
    error && (
      <Notice tone="bad" urgent>
        {messageOf(error)}
      </Notice>
    )
  );
}

/** A user's text, with its line breaks. */
export function Quote({ children }: { children: ReactNode }): ReactNode {
  return (
    <blockquote className="border-l-2 border-edge pl-3 whitespace-pre-wrap italic">{children}</blockquote>
  );
}
