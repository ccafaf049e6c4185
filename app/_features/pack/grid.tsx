import clsx from 'clsx';
import { ArrowUp, Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { missingEntries } from '@/lib/packs/companions';
import { withCompanions, withEntry, withEntryRaised, withoutEntry } from '@/lib/packs/edit';
import { fieldOf, isOwnId, isProse, type ListShape, type Shape } from '@/lib/packs/shape';
import { childrenOf, itemsOf, type Node } from '@/lib/packs/tree';
import { entryName } from '@/lib/packs/words';
import { Button } from '../ui/button';
import { BarTick } from './bar-tick';
import { Field } from './fields';
import { Faults, problemsAt } from './findings';
import { IconButton } from './inputs';
import { filledIn, isBarrable } from './arrangement';
import type { ListProps } from './lists';
import { HouseBadge } from './marks';
import { PasteDialog } from './paste-dialog';
import { cellId } from './place';
import { useEditor } from './use-editing';

function widthOf(shape: Shape): string {
  if (shape.kind === 'number')
    return shape.max > 1000 || shape.label.length > 10 ? 'w-28 shrink-0' : 'w-20 shrink-0';
  if (shape.kind === 'flag') return 'shrink-0 max-md:self-end md:w-20';
  if (shape.kind === 'choice' || shape.dice) return 'grow basis-32 md:basis-0';
  return clsx('basis-full md:basis-0', isProse(shape) || shape.kind !== 'text' ? 'grow-3' : 'grow-2');
}

/** Whether adding a row asks for its name first. A top-level row's id is made from its name. */
export const asksName = ({ shape, path }: Node<ListShape>): boolean => {
  const id = fieldOf(shape, 'id');
  return path.length === 2 && isOwnId(id) && (id.titled || !!fieldOf(shape, 'name'));
};

/** Whether rows can be added and taken away. */
export const isOpenEnded = ({ each, min, max }: ListShape): boolean => !each && min < max;

/** The classes for each row's heading, if rows need one because no cell identifies them. */
function headOf(shape: ListShape): string | undefined {
  const id = fieldOf(shape, 'id');
  if (shape.faces) return filledIn(shape).length > 1 ? 'w-full md:w-14' : 'w-14 pt-3';
  return (shape.each && !fieldOf(shape, 'name')) || (isOwnId(id) && id.titled)
    ? 'w-24 max-md:self-end max-md:pb-2.5 md:w-40'
    : undefined;
}

function Row({ list, row }: ListProps & { row: Node }): ReactNode {
  const { workbook, apply, problems } = useEditor();
  const { shape, path } = list;
  const index = Number(row.path.at(-1));
  const name = entryName(workbook, shape, row.value, index);
  const cells = childrenOf(row);
  const filled = filledIn(shape);
  const unseen = [row, ...cells.filter((cell) => !filled.includes(cell.shape))].map((cell) => cell.path);
  const stray = unseen.some((at) => problemsAt(problems, at).length > 0) || index >= shape.max;
  const head = headOf(shape);
  return (
    <div id={cellId(row.path)} role="group" aria-label={name} className="py-2.5 md:py-1.5">
      <div className="flex flex-wrap items-start gap-2 md:flex-nowrap">
        {head && <span className={clsx('shrink-0 text-sm font-semibold md:pt-2', head)}>{name}</span>}
        {cells
          .filter((cell) => filled.includes(cell.shape))
          .map((cell) => (
            <Field
              key={cell.shape.key}
              node={cell}
              inGrid
              className={head && filled.length === 1 ? 'grow basis-0' : widthOf(cell.shape)}
              unlabelled={!!head && filled.length === 1}
            />
          ))}
        {isBarrable(shape) && <BarTick row={row} name={name} className="shrink-0 max-md:self-end md:w-20" />}
        {(isOpenEnded(shape) || stray) && (
          <span className="ml-auto flex shrink-0 justify-end max-md:self-end md:w-27">
            <IconButton
              Icon={ArrowUp}
              label={`Move ${name} up`}
              disabled={index === 0}
              onClick={() => apply(withEntryRaised(workbook, path, index))}
            />
            {!asksName(list) && (
              <IconButton
                Icon={Copy}
                label={`Copy ${name}`}
                onClick={() => apply(withEntry(workbook, path, '', index))}
              />
            )}
            <IconButton
              Icon={Trash2}
              label={`Remove ${name}`}
              onClick={() => apply(withoutEntry(workbook, path, index))}
            />
          </span>
        )}
      </div>
      <HouseBadge path={row.path} />
      {unseen.map((at) => (
        <Faults key={at.join()} path={at} />
      ))}
    </div>
  );
}

/** Offers the rows that an imported table lacks. */
export function MissingRows({ list }: ListProps): ReactNode {
  const { workbook, apply } = useEditor();
  return (
    !missingEntries(workbook, list).next().done && (
      <Button small onClick={() => apply(withCompanions(workbook))}>
        <Plus /> Add the missing rows
      </Button>
    )
  );
}

/** A table of rows: columns on a wide screen, and a card for each row on a phone. */
export function Grid({ list, rows = childrenOf(list) }: ListProps & { rows?: readonly Node[] }): ReactNode {
  const { workbook, apply } = useEditor();
  const { shape, path } = list;
  const head = headOf(shape);
  const nested = path.length > 2;
  return (
    <div id={nested ? cellId(path) : undefined} className="space-y-2">
      {rows.length > 0 && (
        <div className="divide-y divide-line">
          <div aria-hidden className="hidden items-end gap-2 pb-1 text-xs font-medium text-dim md:flex">
            {head && <span className={clsx('shrink-0', head)} />}
            {filledIn(shape).map((field) => (
              <span key={field.key} className={clsx('min-w-0', widthOf(field))}>
                {field.label}
              </span>
            ))}
            {isBarrable(shape) && <span className="w-20 shrink-0" />}
            {isOpenEnded(shape) && <span className="ml-auto w-27 shrink-0" />}
          </div>
          {rows.map((row) => (
            <Row key={row.path.at(-1)} list={list} row={row} />
          ))}
        </div>
      )}
      {nested && (
        <>
          <Faults path={path} />
          <div className="flex flex-wrap gap-2">
            {!shape.each && itemsOf(list.value).length < shape.max && (
              <Button small onClick={() => apply(withEntry(workbook, path))}>
                <Plus /> Add a row
              </Button>
            )}
            <MissingRows list={list} />
            <PasteDialog path={path} />
          </div>
        </>
      )}
    </div>
  );
}
