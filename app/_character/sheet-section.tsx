import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { Pips } from '../_ui/pips';

interface Layout {
  list: string;
  item: string;
  draw(item: SheetItem): ReactNode;
}

const LAYOUTS: Record<SheetSection['layout'], Layout> = {
  facts: {
    list: 'grid grid-cols-2 gap-x-4 gap-y-1',
    item: '-mx-1.5 rounded px-1.5 py-0.5',
    draw: ({ label, value }) => (
      <>
        <span className="block text-xs text-dim">{label}</span> {value}
      </>
    ),
  },
  scores: {
    list: 'grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-1',
    item: 'flex flex-col-reverse rounded-md border border-line py-2 text-center',
    draw: ({ label, value }) => (
      <>
        <span className="text-[0.6875rem] tracking-tight text-dim">{label}</span>{' '}
        <span className="font-display text-2xl font-semibold">{value ?? '–'}</span>
      </>
    ),
  },
  levels: {
    list: 'divide-y divide-line',
    item: '-mx-1.5 flex items-center gap-3 px-1.5 py-1',
    draw: ({ label, value, note, max }) => (
      <>
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-2">
          {label} <span className="text-xs text-dim">{note}</span>
        </span>{' '}
        {typeof value === 'number' && max !== undefined && <Pips level={value} max={max} />}
        <span className="min-w-3 text-right font-mono">{value}</span>
      </>
    ),
  },
  tags: {
    list: 'flex flex-wrap gap-1.5',
    item: 'rounded-md border border-line px-2 py-1 text-sm',
    draw: ({ label, note }) => (
      <>
        {label} {note && <span className="text-dim">({note})</span>}
      </>
    ),
  },
  tracks: {
    list: 'flex flex-wrap gap-x-6 gap-y-2',
    item: 'flex items-center gap-2 text-sm',
    draw: ({ label, max = 0 }) => (
      <>
        {label}
        <span role="img" aria-label={`${max} boxes`} className="flex flex-wrap gap-1">
          {Array.from({ length: max }, (_, box) => (
            <span key={box} className="size-3.5 rounded-xs border border-edge" />
          ))}
        </span>
      </>
    ),
  },
};

/** `changed` holds the ids of the values that the latest roll or choice touched. */
export function Section({
  section,
  changed,
}: {
  section: SheetSection;
  changed: ReadonlySet<string>;
}): ReactNode {
  const { title, layout, items, empty } = section;
  if (items.length === 0 && !empty) return null;
  const { list, item: itemClass, draw } = LAYOUTS[layout];
  // The items of a list share its id, and it is the last of them that is new.
  const isNew = (item: SheetItem): boolean =>
    layout !== 'tracks' && changed.has(item.id) && items.findLast(({ id }) => id === item.id) === item;
  return (
    <div>
      <h3 className="eyebrow mb-2">{title}</h3>
      {items.length === 0 ? (
        <p className="text-sm text-dim">{empty}</p>
      ) : (
        <ul aria-label={title} className={list}>
          {items.map((item) => (
            <li
              key={`${item.id} ${item.label}`}
              className={clsx(itemClass, 'transition-colors duration-500', isNew(item) && 'bg-accent/12')}
            >
              {draw(item)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
