import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Chapter } from '@/lib/engine/life';

/** How far through the book's steps the life is. Without a current chapter, it is through all of them. */
export function Progress({
  chapters,
  current,
  children,
}: {
  chapters: readonly Chapter[];
  current?: Chapter;
  children: ReactNode;
}): ReactNode {
  const place = current ? chapters.findIndex(({ id }) => id === current.id) : chapters.length;
  return (
    <div className="space-y-2">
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
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <p className="eyebrow">{current ? `${current.rule} · ${current.title}` : 'Life complete'}</p>
        {children}
      </div>
    </div>
  );
}

/** Takes the focus as it appears, so that a screen reader and a scrolled phone both start at the new question. */
export function StageTitle({ title, help }: { title: string; help?: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A GM's verdict can change the question while the player is typing in a dialog.
    if (document.activeElement?.closest('[role=dialog]')) return;
    heading.current?.focus({ preventScroll: true });
    const stage = heading.current?.closest('section');
    if (stage && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  }, []);
  return (
    <div>
      <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
        {title}
      </h2>
      {help && <p className="mt-1 text-dim">{help}</p>}
    </div>
  );
}

/** What every prompt puts in its action bar, beside its own button. */
export interface Controls {
  undo: ReactNode;
  notice: ReactNode;
  busy: boolean;
}

/** Stays under the thumb while a long prompt scrolls. */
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
    <div className="sticky bottom-0 z-10 -mx-4 -mb-4 space-y-2 rounded-b-lg border-t border-line bg-panel px-4 py-3 sm:-mx-6 sm:-mb-6 sm:px-6">
      {controls.notice}
      {status}
      <div className="flex gap-2 *:last:flex-1">
        {controls.undo}
        {children}
      </div>
    </div>
  );
}
