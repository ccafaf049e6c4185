import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import { Panel } from '../ui/layout';
import { DraftPanel } from './draft-panel';
import { FaultCount } from './findings';
import { TableBadges, useMarks } from './marks';
import { isBarrable } from './arrangement';
import { PlaceLink } from './place';
import { Transfer } from './transfer';
import { useEditor } from './use-editing';

const CARD = 'block h-full rounded-md border border-line bg-well p-3 transition-colors hover:border-edge';

function StandIn({ table }: { table: string }): ReactNode {
  const { workbook } = useEditor();
  const { marks, houseRows } = useMarks(table);
  const standIn = marks.find(({ source }) => source === 'stand-in');
  const rows = counted(workbook.rowsOf(table).length, 'row');
  const Icon = standIn ? CircleDashed : CircleCheck;
  return (
    <PlaceLink to={[table]} className={CARD}>
      <span className="flex items-center gap-2 font-display font-semibold">
        <Icon className={standIn ? 'size-4 shrink-0 text-warn' : 'size-4 shrink-0 text-good'} />
        {workbook.titleOf(table)} <FaultCount path={[table]} />
      </span>
      <span className="mt-1 block text-sm text-dim">
        {!standIn
          ? 'Every row is yours.'
          : houseRows.length > 0
            ? `You have written ${houseRows.length} of its ${rows}. The rest are Muster’s own.`
            : (standIn.note ?? `${rows} of Muster’s own.`)}
      </span>
    </PlaceLink>
  );
}

function StandIns(): ReactNode {
  const { workbook, system } = useEditor();
  const tables = Object.keys(system.pack.tables).filter(
    (id) => system.pack.tables[id]?.source === 'stand-in',
  );
  const edited = tables.filter((id) => workbook.tables[id]?.source === 'house');
  if (tables.length === 0) return null;
  return (
    <Panel
      title="Stand-ins to fill in"
      aside={
        <span className="eyebrow">
          {edited.length} of {tables.length} edited
        </span>
      }
    >
      <p className="text-sm text-dim">
        These tables are Muster’s own, and not the game’s. They can be played as they are. If you have the
        book, open one and type or paste the real thing.
      </p>
      <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
        {tables.map((id) => (
          <li key={id}>
            <StandIn table={id} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function TableCards({ tables }: { tables: readonly string[] }): ReactNode {
  const { workbook } = useEditor();
  return (
    <ul className="grid grid-cols-2 gap-2 md:grid-cols-3 lg:grid-cols-4">
      {tables.map((id) => {
        const rows = workbook.rowsOf(id);
        const barred = rows.filter(({ off }) => off).length;
        return (
          <li key={id}>
            <PlaceLink to={[id]} className={CARD}>
              <span className="block font-display font-semibold">{workbook.titleOf(id)}</span>{' '}
              <span className="flex flex-wrap items-center gap-2 text-sm text-dim">
                {counted(rows.length, 'row')}
                {barred > 0 && `, ${barred} barred`}
                <TableBadges table={id} except="published" />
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
  const { workbook } = useEditor();
  const tables = workbook.shape.fields.map(({ key }) => key);
  const offered = tables.filter((id) => isBarrable(workbook.listAt([id, 'rows']).shape));
  return (
    <>
      <DraftPanel />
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
