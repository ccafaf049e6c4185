import type { ReactNode } from 'react';
import type { RuleInForce } from '@/lib/engine/house-rules';
import type { Provenance } from '@/lib/engine/pack';
import { Badge } from './badge';

export function HouseRules({ rules }: { rules: readonly RuleInForce[] }): ReactNode {
  if (rules.length === 0) return <p className="text-sm text-dim">None: everything is by the book.</p>;
  return (
    <ul className="space-y-2 text-sm">
      {rules.map(({ id, name, value, summary }) => (
        <li key={id}>
          <span className="font-semibold">
            {name}: <span className="text-accent">{value}</span>
          </span>
          <span className="block text-dim">{summary}</span>
        </li>
      ))}
    </ul>
  );
}

/** Marks the tables that are not the game's own. Each opens to say what is missing. */
export function Caveats({ tables }: { tables: readonly Provenance[] }): ReactNode {
  if (tables.length === 0) return null;
  return (
    <div className="text-sm text-dim">
      {tables.map(({ title, source, note }) => (
        <details key={title}>
          <summary className="py-1">
            {title} <Badge tone={source === 'stand-in' ? 'warn' : 'plain'}>{source}</Badge>
          </summary>
          <p className="pb-2 pl-4">{note ?? 'This table is not the published one.'}</p>
        </details>
      ))}
    </div>
  );
}
