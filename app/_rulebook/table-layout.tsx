import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Card, Grid, Layout } from '@/lib/engine/rulebook';
import { Fold } from '../_ui/fold';

/** Past this a column wraps, and is given room to. */
const SHORT_CELL = 24;

function GridTable({ title, grid: { columns, rows } }: { title: string; grid: Grid }): ReactNode {
  const wraps = columns.map((_, place) => rows.some((row) => (row[place] ?? '').length > SHORT_CELL));
  const cell = (place: number): string =>
    clsx(
      'py-1.5 pr-4 text-left align-top last:pr-0',
      wraps[place] ? 'min-w-52 whitespace-pre-line' : 'whitespace-nowrap',
    );
  return (
    <div role="group" aria-label={title} tabIndex={0} className="overflow-x-auto">
      <table className={clsx('text-sm tabular-nums', wraps.includes(true) ? 'w-full' : 'min-w-1/2')}>
        <thead>
          <tr className="text-xs text-dim">
            {columns.map((label, place) => (
              <th
                key={place}
                scope="col"
                className="py-1.5 pr-4 text-left align-bottom font-medium last:pr-0"
              >
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="*:border-t *:border-line">
          {rows.map(([first, ...rest], index) => (
            <tr key={index}>
              <th scope="row" className={clsx(cell(0), 'font-medium')}>
                {first}
              </th>
              {rest.map((text, place) => (
                <td key={place} className={cell(place + 1)}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CardBody({ title, prose, facts, parts }: Card): ReactNode {
  const empty = prose.length + facts.length + parts.length === 0;
  return (
    <div className="mb-3 ml-2 space-y-3 border-l border-line pl-3.5 text-sm">
      {empty && <p className="text-dim">Nothing more comes of it.</p>}
      {prose.map((text, place) => (
        <p key={place}>{text}</p>
      ))}
      {facts.length > 0 && (
        <dl className="grid grid-cols-1 gap-x-6 gap-y-2 sm:grid-cols-2">
          {facts.map(({ label, text }) => (
            <div key={label}>
              <dt className="text-xs text-dim">{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {parts.map((part) => (
        <div key={part.title}>
          <p className="eyebrow text-accent">{part.title}</p>
          {part.note && <p className="text-dim">{part.note}</p>}
          <GridTable title={`${title}: ${part.title}`} grid={part.grid} />
        </div>
      ))}
    </div>
  );
}

export function TableLayout({ title, layout }: { title: string; layout: Layout }): ReactNode {
  if (layout.kind === 'grid' && layout.columns.length === 1)
    return <p className="text-sm">{layout.rows.join(' · ')}</p>;
  if (layout.kind === 'grid') return <GridTable title={title} grid={layout} />;
  return (
    <div>
      {layout.cards.map((card, index) => (
        <Fold key={index} summary={card.title}>
          <CardBody {...card} />
        </Fold>
      ))}
    </div>
  );
}
