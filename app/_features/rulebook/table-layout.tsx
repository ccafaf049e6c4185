import { Fragment, type ReactNode } from 'react';
import type { Card, Layout } from '@/lib/packs/rulebook';
import { Fold } from '../ui/fold';
import { GridTable } from './grid-table';

function CardBody({ title, prose, facts, parts }: Card): ReactNode {
  const empty = prose.length + facts.length + parts.length === 0;
  return (
    <div className="mb-3 ml-2 space-y-3 border-l border-line pl-3.5 text-sm">
      {empty && <p className="text-dim">Nothing more comes of it.</p>}
      {prose.map((text, index) => (
        <p key={index}>{text}</p>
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

interface TableLayoutProps {
  title: string;
  layout: Layout;
  /** Renders the mark beside the row at this index. */
  markAt(index: number): ReactNode;
}

export function TableLayout({ title, layout, markAt }: TableLayoutProps): ReactNode {
  if (layout.kind === 'grid' && layout.columns.length === 1) {
    return (
      <p className="text-sm">
        {layout.rows.map(([text], index) => (
          <Fragment key={index}>
            {index > 0 && ' · '}
            {text} {markAt(index)}
          </Fragment>
        ))}
      </p>
    );
  }
  if (layout.kind === 'grid') return <GridTable title={title} grid={layout} markAt={markAt} />;
  return (
    <div>
      {layout.cards.map((card, index) => (
        <Fold
          key={index}
          summary={
            <>
              {card.title} {markAt(index)}
            </>
          }
        >
          <CardBody {...card} />
        </Fold>
      ))}
    </div>
  );
}
