import clsx from 'clsx';
import type { ReactNode } from 'react';
import { covers, type RollRow } from '@/lib/engine/prompts/roll';
import type { RollView } from '@/lib/engine/view/turn';

function rangeOf({ from, to }: RollRow): string {
  if (from === undefined) return to === undefined ? 'any' : `≤ ${to}`;
  if (to === undefined) return `${from}+`;
  return from === to ? String(from) : `${from}–${to}`;
}

/** `totals` are those of the rolls that have landed on the table. */
export function RollTable({ roll, totals }: { roll: RollView; totals: number[] }): ReactNode {
  const modifiers = roll.modifiers?.map(
    ({ label, value }) => `${label} ${value < 0 ? '−' : '+'}${Math.abs(value)}`,
  );
  return (
    <table className="w-full text-left">
      <caption className={modifiers?.length ? 'pb-2 text-left text-sm text-dim' : 'sr-only'}>
        {[roll.title, ...(modifiers ?? [])].join(' · ')}
      </caption>
      <thead>
        <tr className="eyebrow *:px-2 *:pb-1 *:font-medium">
          <th className="w-16">Roll</th>
          <th>Result</th>
          <th className="text-right">Odds</th>
        </tr>
      </thead>
      <tbody>
        {roll.rows.map((row) => {
          const hits = totals.filter((total) => covers(row, total)).length;
          return (
            <tr
              key={rangeOf(row)}
              className={clsx(
                'border-t border-line transition-colors delay-300 duration-200 *:px-2 *:py-1.5',
                hits > 0 && 'bg-accent text-page',
              )}
            >
              <td className="font-mono whitespace-nowrap">{rangeOf(row)}</td>
              <td>
                <span className="font-medium">{row.label}</span>
                {hits > 1 && <span className="animate-reveal font-mono"> ×{hits}</span>}
                {row.detail && <span className="block text-sm">{row.detail}</span>}
              </td>
              <td className="text-right font-mono text-sm">{row.odds}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
