import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cellsOf, type Node } from '@/lib/packs/tree';
import { useEditor } from './use-editing';

/** The checkbox that bars a row from the campaign. */
export function BarTick({
  row,
  name,
  className,
}: {
  row: Node;
  name: string;
  className?: string;
}): ReactNode {
  const { workbook, apply } = useEditor();
  const off = !!cellsOf(row.value).off;
  return (
    <label
      className={clsx(
        'flex min-h-9 items-center gap-2 text-sm',
        off ? 'font-semibold text-warn' : 'text-dim',
        className,
      )}
    >
      <input
        type="checkbox"
        aria-label={`Barred: ${name}`}
        className="size-6 shrink-0 accent-warn"
        checked={off}
        onChange={({ target }) => apply(workbook.with([...row.path, 'off'], target.checked || undefined))}
      />
      Barred
    </label>
  );
}
