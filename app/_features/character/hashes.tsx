import type { ReactNode } from 'react';

export function Hashes({ rows }: { rows: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="space-y-2">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd className="font-mono text-xs break-all">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
