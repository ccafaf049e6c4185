import clsx from 'clsx';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { blank } from '@/lib/packs/edit';
import type { ListShape } from '@/lib/packs/shape';
import { childrenOf, itemsOf, type Node } from '@/lib/packs/tree';
import { entryName, inWords } from '@/lib/packs/words';
import { Button } from '../ui/button';
import { Field } from './fields';
import { CONTROL, IconButton, Options } from './inputs';
import { PasteDialog } from './paste-dialog';
import { useEditor } from './use-editing';

export interface ListProps {
  list: Node<ListShape>;
}

/** Returns a setter for a list's entries. An optional list is removed once it is empty. */
export function useEntries({ shape, path }: Node<ListShape>): (entries: readonly unknown[]) => void {
  const { apply, workbook } = useEditor();
  return (entries) =>
    apply(workbook.with(path, entries.length === 0 && shape.optional ? undefined : entries));
}

export const CHIP = 'inline-flex max-w-full items-center rounded-md border border-line bg-well pl-2 text-sm';

/** Names picked from a list. */
export function Chips({ list }: ListProps): ReactNode {
  const { workbook } = useEditor();
  const setEntries = useEntries(list);
  const { item, distinct, sets = {}, joiner, max, label } = list.shape;
  const ids = itemsOf(list.value);
  const named = Object.entries(sets).filter(
    ([, set], index, all) => all.findIndex(([, other]) => String(other) === String(set)) === index,
  );
  const options = workbook.optionsOf(item).filter(({ id }) => !distinct || !ids.includes(id));
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {ids.map((id, index) => (
        <span key={index} className="inline-flex max-w-full items-center gap-1.5">
          {index > 0 && joiner && <span className="text-xs text-dim">{joiner}</span>}
          <span className={CHIP}>
            {inWords(workbook, item, id)}
            <IconButton
              Icon={X}
              label={`Remove ${inWords(workbook, item, id)}`}
              onClick={() => setEntries(ids.toSpliced(index, 1))}
            />
          </span>
        </span>
      ))}
      {ids.length < max && (
        <select
          aria-label={`Add to ${label}`}
          className={clsx(CONTROL, 'w-24 border-dashed text-dim')}
          value=""
          onChange={({ target: { value } }) =>
            setEntries(named.find(([name]) => name === value)?.[1] ?? [...ids, value])
          }
        >
          <option value="">Add…</option>
          <Options options={[...named.map(([name]) => ({ id: name, name })), ...options]} />
        </select>
      )}
    </div>
  );
}

/** A short run of plain values: the faces of a die, or the names of ranks. */
export function Entries({ list }: ListProps): ReactNode {
  const { workbook } = useEditor();
  const setEntries = useEntries(list);
  const { shape, path } = list;
  const entries = itemsOf(list.value);
  const fixed = shape.per ? workbook.rowsOf(shape.per).length : shape.faces ? shape.max : undefined;
  const width =
    shape.item.kind === 'number'
      ? shape.item.max > 1000
        ? 'w-24'
        : 'w-20'
      : shape.item.kind === 'list'
        ? 'grow'
        : fixed
          ? 'w-36 grow'
          : 'w-32 grow';
  return (
    <div className="flex flex-wrap items-end gap-2">
      {childrenOf(list).map((node, index) => (
        <div
          key={index}
          className={clsx(
            'flex items-start',
            shape.item.kind === 'list' ? 'w-full' : shape.item.kind !== 'number' && 'max-w-56 grow',
            'self-start',
          )}
        >
          <Field
            node={node}
            className={clsx(width, '[&_label]:font-normal [&_label]:text-dim')}
            label={fixed ? entryName(workbook, shape, node.value, index) : `${shape.item.label} ${index + 1}`}
          />
          {index >= (fixed ?? 0) && (
            <span className="mt-6">
              <IconButton
                Icon={X}
                label={`Remove ${shape.item.label} ${index + 1}`}
                onClick={() => setEntries(entries.toSpliced(index, 1))}
              />
            </span>
          )}
        </div>
      ))}
      {entries.length < (fixed ?? shape.max) && (
        <Button
          small
          look="quiet"
          aria-label={`Add to ${shape.label}`}
          onClick={() => setEntries([...entries, blank(workbook, shape.item)])}
        >
          <Plus /> Add
        </Button>
      )}
      {shape.faces && <PasteDialog path={path} />}
    </div>
  );
}
