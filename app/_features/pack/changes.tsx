import { useMemo, type ReactNode } from 'react';
import type { Pack } from '@/lib/engine/pack';
import { differences } from '@/lib/packs/difference';
import { workbookOf } from '@/lib/packs/inspect';
import { counted } from '@/lib/words';
import { useEditor } from './use-editing';

const MOST_SHOWN = 300;

/** How one set of tables differs from another, in words. */
export function Changes({
  label,
  from,
  to,
}: {
  label: string;
  from: Pack['tables'];
  to: Pack['tables'];
}): ReactNode {
  const { packSchema } = useEditor().system;
  const changes = useMemo(
    () => differences(workbookOf(packSchema, { tables: from }), workbookOf(packSchema, { tables: to })),
    [packSchema, from, to],
  );
  if (changes.length === 0) return <p className="text-sm text-dim">No row is different.</p>;
  return (
    <ul
      aria-label={label}
      tabIndex={0}
      className="max-h-64 space-y-1 overflow-y-auto rounded-md border border-line bg-well p-3 text-sm"
    >
      {changes.slice(0, MOST_SHOWN).map(({ words }, index) => (
        <li key={index}>{words}</li>
      ))}
      {changes.length > MOST_SHOWN && (
        <li className="text-dim">And {counted(changes.length - MOST_SHOWN, 'more change')}.</li>
      )}
    </ul>
  );
}
