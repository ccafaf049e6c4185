import { ArrowUp, ChevronRight, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { backlinksTo, companionsOf, lists, withListing, type Backlink } from '@/lib/packs/companions';
import { withEntryRaised, withoutEntry } from '@/lib/packs/edit';
import type { ListShape } from '@/lib/packs/shape';
import { cellsOf, childrenOf, type Node } from '@/lib/packs/tree';
import { entryName } from '@/lib/packs/words';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { BarTick } from './bar-tick';
import { Fields } from './fields';
import { Faults, problemsAt } from './findings';
import { isOpenEnded } from './grid';
import { Heading } from './heading';
import { filledIn, isBarrable } from './arrangement';
import { HouseBadge } from './marks';
import { Overwrite } from './overwrite';
import { goTo, PlaceLink } from './place';
import { RowLinks } from './table-page';
import { useEditor } from './use-editing';

function Form({ list, row }: { list: ListShape; row: Node }): ReactNode {
  const filled = filledIn(list);
  const cells = childrenOf(row);
  return (
    <>
      {[row, ...cells.filter(({ shape }) => !filled.includes(shape))].map(({ path }) => (
        <Faults key={path.join()} path={path} />
      ))}
      <Fields nodes={cells.filter(({ shape }) => filled.includes(shape))} />
    </>
  );
}

/**
 * A checkbox for each row of another table that can list this one, so that a new career can be added to its polities
 * here.
 */
function Ticks({ link, id }: { link: Backlink; id: unknown }): ReactNode {
  const { workbook, apply } = useEditor();
  const labelId = useId();
  const { shape } = workbook.listAt([link.table, 'rows']);
  return (
    <div role="group" aria-labelledby={labelId}>
      <p id={labelId} className="text-sm font-medium">
        {link.field.backlink}
      </p>
      <div className="flex flex-wrap gap-x-5">
        {workbook.rowsOf(link.table).map((row, index) => (
          <label key={index} className="flex min-h-10 items-center gap-2 text-sm">
            <input
              type="checkbox"
              className="size-6 shrink-0 accent-accent"
              checked={lists(link, row, id)}
              onChange={({ target }) => apply(withListing(workbook, link, index, id, target.checked))}
            />
            {entryName(workbook, shape, row, index)}
          </label>
        ))}
      </div>
    </div>
  );
}

export function RowPage({ table, index }: { table: string; index: number }): ReactNode {
  const { workbook, apply, problems, warnings } = useEditor();
  const list = workbook.listAt([table, 'rows']);
  const [row, next] = childrenOf(list).slice(index);
  if (!row) return null;
  const { id } = cellsOf(row.value);
  const name = entryName(workbook, list.shape, row.value, index);
  const stray = [row.path, ...(list.shape.each ?? []).map((key) => [...row.path, key])].some(
    (path) => problemsAt(problems, path).length > 0,
  );
  function raise(): void {
    apply(withEntryRaised(workbook, list.path, index));
    goTo([...list.path, index - 1]);
  }
  return (
    <>
      <section className="panel space-y-4">
        <Heading path={row.path} title={name} back={{ to: [table], label: workbook.titleOf(table) }}>
          <HouseBadge path={row.path} />
          {isBarrable(list.shape) && <BarTick row={row} name={name} />}
          {next && (
            <PlaceLink to={next.path} className="link inline-flex min-h-9 max-w-full items-center text-sm">
              <span className="truncate">Next: {entryName(workbook, list.shape, next.value, index + 1)}</span>
              <ChevronRight className="size-4 shrink-0" />
            </PlaceLink>
          )}
        </Heading>
        {/* At the top, so that these do not seem to belong to the row's last nested table. */}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {index > 0 && !list.shape.each && (
            <Button small onClick={raise}>
              <ArrowUp /> Move it up the table
            </Button>
          )}
          {(isOpenEnded(list.shape) || stray || index >= list.shape.max) && (
            <Overwrite
              trigger={
                <Button small className="max-w-full">
                  <Trash2 /> <span className="truncate">Remove {name}</span>
                </Button>
              }
              title={`Remove ${name} from ${workbook.titleOf(table)}?`}
              description="All that is on this page goes with it."
              action="Remove it"
              edit={(workbook) => withoutEntry(workbook, list.path, index)}
              onDone={() => goTo(list.path)}
            />
          )}
        </div>
        {problemsAt(warnings, row.path).map(({ message }) => (
          <Notice key={message} tone="warn">
            {message}
          </Notice>
        ))}
        {backlinksTo(workbook, table).map((link) => (
          <Ticks key={link.field.backlink} link={link} id={id} />
        ))}
        <Form list={list.shape} row={row} />
      </section>
      {companionsOf(workbook, table, id).map(({ list: other, places }) => {
        const rows = childrenOf(other).filter((_, index) => places.includes(index));
        return (
          <Panel key={other.path[0]} title={workbook.titleOf(String(other.path[0]))}>
            {rows.length === 1 && rows[0] ? (
              <Form list={other.shape} row={rows[0]} />
            ) : (
              <RowLinks list={other} rows={rows} />
            )}
          </Panel>
        );
      })}
    </>
  );
}
