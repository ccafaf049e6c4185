import clsx from 'clsx';
import type { ReactNode } from 'react';
import { isShown, type SheetDesign, type SheetItem, type SheetSection } from '@/lib/engine/sheet';
import type { Credit } from '@/lib/views/sheet';
import { allOf } from '@/lib/words';
import { Badge } from '../ui/badge';
import { FigureView } from '../ui/figure';
import { Notated } from '../ui/notation';
import { Pips } from '../ui/pips';

interface Layout {
  list: string;
  item: string;
  draw(item: SheetItem): ReactNode;
}

const Flag = ({ flag }: { flag?: string }): ReactNode => flag && <Badge tone="warn">{flag}</Badge>;

const LAYOUTS: Record<SheetSection['layout'], Layout> = {
  facts: {
    list: 'grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,45%),1fr))] gap-x-4 gap-y-1',
    item: '-mx-1.5 rounded px-1.5 py-0.5',
    draw: ({ label, value, notation, note, flag }) => (
      <>
        {' '}
        <span className="block text-xs text-dim">{label}</span> <Notated notation={notation}>{value}</Notated>{' '}
        <Flag flag={flag} /> {note && <span className="block text-xs text-dim">{note}</span>}
      </>
    ),
  },
  scores: {
    // More than six would leave a ragged second row, so they go in threes until there is room for all.
    list: 'flex flex-wrap gap-1 *:grow *:basis-10 has-[>:nth-child(7)]:*:basis-1/4 @xl:has-[>:nth-child(7)]:*:basis-10',
    item: 'flex flex-col px-0.5 py-1.5 text-center *:data-more:bottom-auto *:data-more:size-7',
    draw: ({ label, value, note }) => (
      <>
        <span className="text-[0.6875rem] tracking-tight text-dim">{label}</span>{' '}
        <span className="order-first font-display text-2xl font-semibold">{value ?? '–'}</span>{' '}
        {note && <span className="text-xs text-dim">{note}</span>}
      </>
    ),
  },
  levels: {
    list: 'divide-y divide-line',
    item: '-mx-1.5 flex flex-wrap items-center gap-x-2 px-1.5 py-1',
    draw: ({ label, value, notation, note, flag, max, total }) => (
      <>
        <span className="flex min-w-0 flex-1 basis-28 flex-wrap items-baseline gap-x-2">
          {label} <span className="text-xs text-dim">{note}</span> <Flag flag={flag} />
        </span>{' '}
        {typeof value === 'number' && max !== undefined && <Pips level={value} max={max} />}
        <span className="min-w-3 text-right font-mono">
          <Notated notation={notation}>{value}</Notated>
        </span>
        {total !== undefined && (
          <span className="w-9 text-right font-display text-lg leading-none font-semibold text-accent">
            <span className="sr-only"> total </span>
            {total}
          </span>
        )}
      </>
    ),
  },
  tags: {
    list: 'flex flex-wrap gap-1.5',
    item: 'max-w-full rounded-md border border-line px-2 py-1 text-sm',
    draw: ({ label, note }) => (
      <>
        {label} {note && <span className="text-dim">({note})</span>}
      </>
    ),
  },
  prose: {
    list: 'space-y-2 text-sm',
    item: '-mx-1.5 rounded px-1.5',
    draw: ({ label, value, note, flag }) => (
      <>
        <span className="font-semibold">{label}</span> <Flag flag={flag} />{' '}
        <span className="block whitespace-pre-wrap">{value}</span>{' '}
        <span className="block text-dim">{note}</span>
      </>
    ),
  },
  tracks: {
    list: 'space-y-1.5',
    item: 'grid grid-cols-[5rem_1fr] items-center gap-2 text-sm',
    draw: ({ label, value = 0, max = 0 }) => (
      <>
        {label}
        <span
          role="img"
          aria-label={`${value ? `${value} of ` : ''}${max} boxes`}
          className="flex flex-wrap gap-1"
        >
          {Array.from({ length: max }, (_, box) => (
            <span
              key={box}
              className={clsx('size-4 rounded-xs border border-edge', box < Number(value) && 'bg-accent')}
            />
          ))}
        </span>
      </>
    ),
  },
};

/** A fact of more characters than this takes two columns. */
const LONG_FACT = 32;

const SHAPES: Record<SheetDesign['scores'], string> = {
  box: 'rounded-md border border-accent/60',
  cell: 'border border-edge',
  round: 'rounded-2xl border border-accent/60',
  tab: 'border-t-2 border-accent',
};

interface SectionProps {
  section: SheetSection;
  scores?: SheetDesign['scores'];
  /** The ids of the values that the latest roll or choice touched. */
  changed?: ReadonlySet<string>;
  credits?: readonly Credit[];
  /** Renders a button that explains an item, if there is anything to explain. */
  explainButton?(item: SheetItem): ReactNode;
}

export function Section({
  section,
  scores = 'box',
  changed,
  credits = [],
  explainButton,
}: SectionProps): ReactNode {
  const { title, layout, items, figure, empty } = section;
  if (!isShown(section)) return null;
  const { list, item: itemClass, draw } = LAYOUTS[layout];
  // The items of a list share one id, so mark only the last as new.
  const isNew = (item: SheetItem): boolean =>
    layout !== 'tracks' && !!changed?.has(item.id) && items.findLast(({ id }) => id === item.id) === item;
  const credited = items.flatMap((item) =>
    credits.filter(({ id }) => id === item.id).map(({ source }) => ({ source, label: item.label })),
  );
  return (
    <div className="group/section space-y-2">
      <div className="flex justify-between">
        <h3 className="eyebrow">{title}</h3>
        {items.some(({ total }) => total !== undefined) && (
          <span aria-hidden className="text-xs text-dim group-has-data-more/section:pr-6.5">
            level · <span className="text-accent">total</span>
          </span>
        )}
      </div>
      {items.length === 0 ? (
        !figure && <p className="text-sm text-dim">{empty}</p>
      ) : (
        <ul aria-label={title} className={list}>
          {items.map((item, index) => (
            <li
              key={index}
              className={clsx(
                itemClass,
                layout === 'scores' ? SHAPES[scores] : 'has-data-more:pr-8',
                layout === 'facts' && String(item.value).length > LONG_FACT && 'col-span-2',
                'relative transition-colors duration-500',
                isNew(item) && 'bg-accent/10',
              )}
            >
              {draw(item)}
              {explainButton?.(item)}
            </li>
          ))}
        </ul>
      )}
      {[...new Set(credited.map(({ source }) => source))].map((name) => (
        <p key={name} className="text-xs text-dim">
          <Badge tone="accent">{name}</Badge> changed{' '}
          {allOf(new Set(credited.filter(({ source }) => source === name).map(({ label }) => label)))}.
        </p>
      ))}
      {figure && (
        <div className="relative rounded-md">
          <FigureView figure={figure} />
          {explainButton?.({ id: '', label: figure.title, from: section.from ?? items.map(({ id }) => id) })}
        </div>
      )}
    </div>
  );
}
