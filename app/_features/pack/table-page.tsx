import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { foldName } from '@/lib/packs/workbook';
import { withCompanions } from '@/lib/packs/edit';
import { cellsOf, childrenOf, type Node } from '@/lib/packs/tree';
import { entryName } from '@/lib/packs/words';
import { counted } from '@/lib/words';
import { Button } from '../ui/button';
import { Empty } from '../ui/states';
import { BarTick } from './bar-tick';
import { Field } from './fields';
import { FaultCount, Faults } from './findings';
import { Grid, isOpenEnded, MissingRows } from './grid';
import { Heading } from './heading';
import { CONTROL } from './inputs';
import { isBarrable, opensRows, summaryOf } from './arrangement';
import type { ListProps } from './lists';
import { HouseBadge, TableBadges, useMarks } from './marks';
import { NewRow } from './new-row';
import { Overwrite } from './overwrite';
import { PasteDialog } from './paste-dialog';
import { PlaceLink, usePlace } from './place';
import { useEditor } from './use-editing';
import { tableHash } from './use-pack-draft';

const PAGE = 50;

/** Rows that each open as a form. */
export function RowLinks({ list: { shape }, rows }: ListProps & { rows: readonly Node[] }): ReactNode {
  const { workbook } = useEditor();
  return (
    <ul className="divide-y divide-line">
      {rows.map((row) => {
        const index = Number(row.path.at(-1));
        const name = entryName(workbook, shape, row.value, index);
        return (
          <li key={index} className="flex items-center gap-3">
            <PlaceLink to={row.path} className="group min-w-0 grow py-2">
              <span
                className={clsx(
                  'font-display font-semibold text-accent group-hover:underline',
                  !!cellsOf(row.value).off && 'line-through',
                )}
              >
                {name}
              </span>{' '}
              <HouseBadge path={row.path} /> <FaultCount path={row.path} />
              <span className="line-clamp-2 text-sm text-dim">{summaryOf(workbook, shape, row.value)}</span>
            </PlaceLink>
            {isBarrable(shape) && <BarTick row={row} name={name} className="shrink-0" />}
          </li>
        );
      })}
    </ul>
  );
}

export function TablePage({ table }: { table: string }): ReactNode {
  const { workbook, system } = useEditor();
  const [, , wanted] = usePlace();
  const [search, setSearch] = useState('');
  const [pages, setPages] = useState(1);
  const list = workbook.listAt([table, 'rows']);
  const { marks } = useMarks(table);
  const note = marks.find(({ source }) => source !== 'house')?.note;
  const builtIn = system.pack.tables[table];
  const all = childrenOf(list);
  const found = all.filter(
    ({ value }, index) =>
      index === wanted || foldName(entryName(workbook, list.shape, value, index)).includes(foldName(search)),
  );
  const rows = found.filter(({ path }, index) => index < pages * PAGE || path.at(-1) === wanted);
  const noteNode = workbook.tables[table]?.source === 'house' && workbook.nodeAt([table, 'note']);
  return (
    <section className="panel space-y-4">
      <Heading path={[table]} title={workbook.titleOf(table)} back={{ to: [], label: 'All tables' }}>
        <TableBadges table={table} except={system.describedBy && 'published'} />
      </Heading>
      {(note || list.shape.description) && (
        <p className="text-sm text-dim">
          {note} {list.shape.description}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {(isOpenEnded(list.shape) || all.length < list.shape.min) && <NewRow list={list} />}
        <MissingRows list={list} />
        <PasteDialog path={list.path} />
        {tableHash(workbook.tables[table]) !== tableHash(builtIn) && (
          <Overwrite
            trigger={
              <Button small look="quiet">
                <RotateCcw /> Restore the built-in table
              </Button>
            }
            title={`Restore the built-in ${workbook.titleOf(table)}?`}
            description="Every edit to this table goes from the draft, published or not."
            action="Restore it"
            edit={(workbook) => withCompanions(workbook.with([table], builtIn))}
          />
        )}
        {(all.length > 20 || search) && (
          <input
            type="search"
            aria-label="Find a row"
            placeholder="Find a row"
            className={clsx(CONTROL, 'sm:ml-auto sm:w-56')}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
      </div>
      <Faults path={list.path} />
      {opensRows(workbook, table) ? <RowLinks list={list} rows={rows} /> : <Grid list={list} rows={rows} />}
      {found.length === 0 && (
        <Empty>
          {search
            ? 'No row has that in its name. Try fewer letters.'
            : 'There are no rows. Add one, or paste the table.'}
        </Empty>
      )}
      {rows.length < found.length && (
        <Button small onClick={() => setPages(pages + 1)}>
          Show more of the {counted(found.length, 'row')}
        </Button>
      )}
      {noteNode && <Field node={noteNode} label="A note on this table, which players can read" />}
    </section>
  );
}
