import type { ReactNode } from 'react';
import type { RuleChanged, RuleInForce } from '@/lib/engine/house-rules';
import type { Provenance } from '@/lib/engine/pack';
import { bySource, footnoteOf, SOURCE_MEANINGS } from '@/lib/views/caveats';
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
  if (rules.length === 0) return <p className="text-sm text-dim">None.</p>;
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

/** A footnote on the tables that are not the game's own, which opens to name them all. */
export function Caveats({ tables }: { tables: readonly Provenance[] }): ReactNode {
  if (tables.length === 0) return null;
  return (
    <details className="text-xs text-dim">
      <summary className="list-none py-1 hover:text-ink [&::-webkit-details-marker]:hidden">
        <span aria-hidden>* </span>
        <span className="underline decoration-edge decoration-dotted underline-offset-2">
          {footnoteOf(tables)}
        </span>
      </summary>
      <ul className="space-y-1 pl-2.5">
        {bySource(tables).map(({ source, titles }) => (
          <li key={source}>
            {SOURCE_MEANINGS[source]}: {allOf(titles)}.
          </li>
        ))}
      </ul>
    </details>
  );
}
