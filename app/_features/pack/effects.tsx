import clsx from 'clsx';
import { Pencil, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { blankVariant } from '@/lib/packs/edit';
import type { UnionShape } from '@/lib/packs/shape';
import { cellsOf, childrenOf, itemsOf, type Node } from '@/lib/packs/tree';
import { inWords } from '@/lib/packs/words';
import { Button } from '../ui/button';
import { Fields } from './fields';
import { problemsAt } from './findings';
import { CONTROL, IconButton } from './inputs';
import { CHIP, useEntries, type ListProps } from './lists';
import { cellId } from './place';
import { useEditor } from './use-editing';

interface KindProps {
  shape: UnionShape;
  label: string;
  value?: unknown;
  onPick(blank: unknown): void;
}

function KindSelect({ shape, label, value = '', onPick }: KindProps): ReactNode {
  const { workbook } = useEditor();
  return (
    <select
      aria-label={label}
      className={clsx(CONTROL, !value && 'w-24 border-dashed text-dim')}
      value={String(value)}
      onChange={({ target }) => {
        const variant = shape.variants.find(({ key }) => key === target.value);
        if (variant) onPick(blankVariant(workbook, variant));
      }}
    >
      {!value && <option value="">Add…</option>}
      {shape.variants.map(({ key, label }) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** One effect or prerequisite: its kind, then whatever that kind needs. */
export function EffectEditor({ node }: { node: Node<UnionShape> }): ReactNode {
  const { set } = useEditor();
  const { shape, value, path } = node;
  return (
    <div className="space-y-2">
      <KindSelect
        shape={shape}
        label={`Kind of ${shape.label.toLowerCase()}`}
        value={cellsOf(value).type}
        onPick={(blank) => set(path, blank)}
      />
      <Fields nodes={childrenOf(node)} />
    </div>
  );
}

/** A list of effects in words. Each opens into its form. */
export function EffectList({ list }: ListProps): ReactNode {
  const { workbook, problems } = useEditor();
  const setEntries = useEntries(list);
  const [open, setOpen] = useState<number>();
  const { item: shape, max, label } = list.shape;
  const entries = itemsOf(list.value);
  if (shape.kind !== 'union') return null;
  const opened = childrenOf(list)[open ?? -1];
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-1.5">
        {childrenOf(list).map(({ value, path }, index) => {
          const words = inWords(workbook, shape, value) || '…';
          const [fault] = index === open ? [] : problemsAt(problems, path, true);
          return (
            <span
              key={index}
              id={cellId(path)}
              className={clsx(CHIP, index === open && 'border-accent!', fault && 'border-bad!')}
            >
              <button
                type="button"
                aria-expanded={index === open}
                className="flex min-h-9 min-w-0 items-center gap-1.5 text-left"
                onClick={() => setOpen(index === open ? undefined : index)}
              >
                <span className="min-w-0">
                  {words} {fault && <span className="text-bad">{fault.message}</span>}
                </span>
                <Pencil className="size-3 shrink-0 text-dim" />
              </button>
              <IconButton
                Icon={X}
                label={`Remove ${words}`}
                onClick={() => {
                  setOpen(undefined);
                  setEntries(entries.toSpliced(index, 1));
                }}
              />
            </span>
          );
        })}
        {entries.length < max && (
          <KindSelect
            shape={shape}
            label={`Add to ${label}`}
            onPick={(blank) => {
              setOpen(Object.keys(cellsOf(blank)).length > 1 ? entries.length : undefined);
              setEntries([...entries, blank]);
            }}
          />
        )}
      </div>
      {opened && (
        <div className="space-y-2 rounded-md border border-accent/50 bg-well p-3">
          <EffectEditor node={{ ...opened, shape }} />
          <Button small onClick={() => setOpen(undefined)}>
            Done
          </Button>
        </div>
      )}
    </div>
  );
}
