import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { SOURCES, type Provenance } from '@/lib/engine/pack';
import type { TableEntry } from '@/lib/packs/rulebook';
import { SOURCE_MEANINGS } from '@/lib/views/caveats';
import { counted } from '@/lib/words';
import { Badge, type Tone } from '../ui/badge';
import { TableLayout } from './table-layout';

const TONES: Record<Provenance['source'], Tone> = {
  published: 'good',
  reconstructed: 'plain',
  'stand-in': 'plain',
  house: 'accent',
};

/** A longer table starts folded. */
const SHORT_TABLE = 10;

function Source({ source }: Pick<Provenance, 'source'>): ReactNode {
  return <Badge tone={TONES[source]}>{source}</Badge>;
}

function Table({ id, title, marks, houseRows, rows, layout }: TableEntry): ReactNode {
  return (
    <details
      id={`table-${id}`}
      open={rows <= SHORT_TABLE}
      className="py-1 open:pb-4 open:*:first:*:first:rotate-90"
    >
      <summary className="flex min-h-11 list-none items-center gap-2 [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 text-dim transition" />
        <h3 className="min-w-0">{title}</h3>
        <span className="mr-auto text-sm whitespace-nowrap text-dim max-sm:hidden">
          {counted(rows, 'row')}
        </span>
        <span className="ml-auto flex flex-wrap justify-end gap-1">
          {marks.map(({ source, partly }) => (
            <Badge key={source} tone={TONES[source]}>
              {partly
                ? houseRows.length > 0
                  ? counted(houseRows.length, 'house row')
                  : 'house changes'
                : source}
            </Badge>
          ))}
        </span>
      </summary>
      <div className="space-y-2 sm:pl-6">
        {marks.map(
          ({ source, note }) =>
            note && (
              <p key={source} className="text-sm whitespace-pre-wrap text-dim">
                {note}
              </p>
            ),
        )}
        <TableLayout
          title={title}
          layout={layout}
          markAt={(place) => houseRows.includes(place) && <Source source="house" />}
        />
      </div>
    </details>
  );
}

export function Tables({ tables }: { tables: readonly TableEntry[] }): ReactNode {
  const sources = SOURCES.filter((source) =>
    tables.some(({ marks }) => marks.some((mark) => mark.source === source)),
  );
  return (
    <>
      <ul className="space-y-1.5 text-sm text-dim">
        {sources.map((source) => (
          <li key={source}>
            <Source source={source} /> {SOURCE_MEANINGS[source]}.
          </li>
        ))}
      </ul>
      <div className="divide-y divide-line border-t border-line">
        {tables.map((table) => (
          <Table key={table.id} {...table} />
        ))}
      </div>
    </>
  );
}
