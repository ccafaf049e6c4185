import { ShieldAlert, ShieldCheck, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { auditExcerpt, auditNewEntries, type Fault } from '@/lib/ledger/audit';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import type { RollPlace } from '@/server/features/audit/rolls';

/** Caches each ledger's check, since many rolls on a page share a ledger. */
const faults = new WeakMap<readonly AnyEntry[], Fault | undefined>();

function faultIn(entries: readonly AnyEntry[], { inPlay }: RollPlace): Fault | undefined {
  if (!faults.has(entries)) faults.set(entries, (inPlay ? auditExcerpt : auditNewEntries)(entries));
  return faults.get(entries);
}

const MARKS = {
  checked: { Icon: ShieldCheck, colour: 'text-good', words: 'Faces checked by this browser' },
  failed: { Icon: ShieldAlert, colour: 'font-semibold text-bad', words: 'Check failed' },
  given: { Icon: PenLine, colour: 'text-warn', words: 'Not the server’s dice' },
};

export function CheckMark({ entries, place }: { entries: readonly AnyEntry[]; place: RollPlace }): ReactNode {
  const rolled = entries.find(({ seq }) => seq === place.seq)?.kind === 'roll';
  const { Icon, colour, words } = MARKS[faultIn(entries, place) ? 'failed' : rolled ? 'checked' : 'given'];
  return (
    <span className={`inline-flex items-center gap-1 ${colour}`}>
      <Icon className="size-4 shrink-0" /> {words}
    </span>
  );
}
