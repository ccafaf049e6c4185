import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Chapter } from '@/lib/engine/life';
import { spelled } from '@/lib/words';
import { Button } from '../ui/button';
import { useFocusOnMount } from '../ui/use-focus-on-mount';

/** The life's progress through the book's chapters. With no current chapter, all are complete. */
export function Progress({
  chapters,
  current,
  growing,
  dead,
  children,
}: {
  chapters: readonly Chapter[];
  current?: Chapter;
  /** Growth comes after them all. */
  growing?: boolean;
  dead?: boolean;
  children: ReactNode;
}): ReactNode {
  const found = chapters.findIndex(({ id }) => id === current?.id);
  const place = found < 0 || growing ? chapters.length : found;
  return (
    <div className="mb-2 space-y-1">
      <div aria-hidden className="flex gap-1">
        {chapters.map(({ id, title }, index) => (
          <span
            key={id}
            title={title}
            className={clsx(
              'h-1.5 flex-1 -skew-x-12',
              index > place ? 'bg-line' : index < place ? 'bg-accent/45' : 'bg-accent',
            )}
          />
        ))}
      </div>
      <div className="flex min-h-11 items-center justify-between gap-x-2">
        <p className="eyebrow">
          {current
            ? `${current.rule} · ${current.title}`
            : growing
              ? 'Growth complete'
              : dead
                ? 'Life cut short'
                : 'Life complete'}
        </p>
        <div className="-mr-1.5 flex shrink-0 sm:-mr-3">{children}</div>
      </div>
    </div>
  );
}

/** A button beside the chapter's name. On a phone its icon goes above its label, so that two fit on the line. */
export function ToolButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <Button
      small
      look="quiet"
      className="whitespace-nowrap max-sm:min-h-11 max-sm:flex-col max-sm:gap-0.5 max-sm:px-1.5 max-sm:text-xs"
      {...props}
    />
  );
}

export function StageTitle({ title, help }: { title: string; help?: string }): ReactNode {
  const heading = useFocusOnMount();
  return (
    <div>
      <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
        {title}
      </h2>
      {help && <p className="mt-1 text-dim">{help}</p>}
    </div>
  );
}

/** Warns of the choices that a roll puts beyond undo. */
export function Locks({ count }: { count: number }): ReactNode {
  return (
    count > 0 && (
      <p id="locks" className="text-sm text-dim">
        Rolling makes your latest {count > 1 ? spelled(count, 'choice') : 'choice'} final.
      </p>
    )
  );
}

/** What every prompt puts in its action bar, beside its own button. */
export interface Controls {
  undo: ReactNode;
  notice: ReactNode;
  /** Goes under the prompt, and scrolls with it. */
  footnote?: ReactNode;
  busy: boolean;
}

/** Sticks to the bottom of the screen while a long prompt scrolls. */
export function ActionBar({
  controls,
  status,
  children,
}: {
  controls: Controls;
  status?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      {controls.footnote}
      <div className="sticky bottom-0 z-10 -mx-4 -mb-4 space-y-2 rounded-b-lg border-t border-line bg-panel px-4 py-3 sm:-mx-6 sm:-mb-6 sm:px-6">
        {controls.notice}
        {status}
        <div className="flex gap-2 *:last:flex-1 max-sm:*:px-3">
          {controls.undo}
          {children}
        </div>
      </div>
    </>
  );
}
