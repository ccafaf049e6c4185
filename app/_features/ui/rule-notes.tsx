import type { ReactNode } from 'react';
import type { RuleChanged, RuleInForce } from '@/lib/engine/house-rules';
import type { Provenance } from '@/lib/engine/pack';
import { allOf } from '@/lib/words';

/** What one value of a house rule does. */
export function Meaning({ value, children }: { value: string; children: string }): ReactNode {
  return (
    <p className="text-sm first-letter:uppercase">
      <span className="font-semibold">{value}:</span> {children}
    </p>
  );
}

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

export function ChangedRule({ name, from, to, summary }: RuleChanged): ReactNode {
  return (
    <li>
      {name}: {from} → {to} <span className="block text-dim">{summary}</span>
    </li>
  );
}

/** Marks the tables that are not the game's own, and opens to say what is missing from each. */
export function Caveats({ tables }: { tables: readonly Provenance[] }): ReactNode {
  if (tables.length === 0) return null;
  const titlesOf = (source: string): string[] =>
    tables.filter((table) => table.source === source).map(({ title }) => title);
  const sources = [...new Set(tables.map(({ source }) => source))].sort().reverse();
  return (
    <details className="text-sm text-dim">
      <summary className="py-0.5">
        Not from the book:{' '}
        {sources.map((source, index) => (
          <span key={source} className={source === 'stand-in' ? 'text-warn' : undefined}>
            {allOf(titlesOf(source))} ({source}){index < sources.length - 1 && '; '}
          </span>
        ))}
      </summary>
      <ul className="mt-1 space-y-1 border-l border-line pl-3">
        {tables.map(({ title, source, note }) => (
          <li key={`${title} ${source}`}>
            <span className="font-medium text-ink">{title}.</span>{' '}
            {note ??
              (source === 'house' ? 'Written or changed by the GM.' : `This table is a ${source} one.`)}
          </li>
        ))}
      </ul>
    </details>
  );
}
