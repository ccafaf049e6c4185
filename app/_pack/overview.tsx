import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import { Panel } from '../_ui/layout';
import { FaultCount } from './findings';
import { SourceBadge } from './heading';
import { isBarrable } from './arrangement';
import { PlaceLink } from './place';
import { Transfer } from './transfer';
import { useEditor } from './use-editing';

const CARD = 'block h-full rounded-md border border-line bg-well p-3 transition-colors hover:border-edge';

function StandIns(): ReactNode {
  const { book, system } = useEditor();
  const tables = Object.entries(system.pack.tables).filter(([, { source }]) => source === 'stand-in');
  const done = ([id]: (typeof tables)[number]): boolean => book.tables[id]?.source === 'house';
  if (tables.length === 0) return null;
  return (
    <Panel
      title="Stand-ins to fill in"
      aside={
        <span className="eyebrow">
          {tables.filter(done).length} of {tables.length} edited
        </span>
      }
    >
      <p className="text-sm text-dim">
        These tables are Muster’s own, and not the game’s. They can be played as they are. If you have the
        book, open one and type or paste the real thing.
      </p>
      <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
        {tables.map((entry) => {
          const [id, { note }] = entry;
          const Icon = done(entry) ? CircleCheck : CircleDashed;
          return (
            <li key={id}>
              <PlaceLink to={[id]} className={CARD}>
                <span className="flex items-center gap-2 font-display font-semibold">
                  <Icon className={done(entry) ? 'size-4 shrink-0 text-good' : 'size-4 shrink-0 text-warn'} />
                  {book.titleOf(id)} <FaultCount path={[id]} />
                </span>
                <span className="mt-1 block text-sm text-dim">
                  {done(entry)
                    ? 'You have edited it.'
                    : (note ?? `${counted(book.rowsOf(id).length, 'row')} of Muster’s own.`)}
                </span>
              </PlaceLink>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function TableCards({ tables }: { tables: readonly string[] }): ReactNode {
  const { book } = useEditor();
  return (
    <ul className="grid grid-cols-2 gap-2 md:grid-cols-3 lg:grid-cols-4">
      {tables.map((id) => {
        const rows = book.rowsOf(id);
        const barred = rows.filter(({ off }) => off).length;
        const { source } = book.tables[id] ?? {};
        return (
          <li key={id}>
            <PlaceLink to={[id]} className={CARD}>
              <span className="block font-display font-semibold">{book.titleOf(id)}</span>{' '}
              <span className="flex flex-wrap items-center gap-2 text-sm text-dim">
                {counted(rows.length, 'row')}
                {barred > 0 && `, ${barred} barred`}
                {source !== 'published' && <SourceBadge source={source} />}
                <FaultCount path={[id]} />
              </span>
            </PlaceLink>
          </li>
        );
      })}
    </ul>
  );
}

export function Overview(): ReactNode {
  const { book } = useEditor();
  const tables = book.shape.fields.map(({ key }) => key);
  const offered = tables.filter((id) => isBarrable(book.listAt([id, 'rows']).shape));
  return (
    <>
      <StandIns />
      <Panel title="What characters can be and have">
        <p className="text-sm text-dim">
          Add to these or change them, or bar any row from your campaign with one tick.
        </p>
        <TableCards tables={offered} />
      </Panel>
      <Panel title="Other tables and figures">
        <TableCards tables={tables.filter((id) => !offered.includes(id))} />
      </Panel>
      <Transfer />
    </>
  );
}
