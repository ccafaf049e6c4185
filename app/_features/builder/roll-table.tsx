import clsx from 'clsx';
import type { ReactNode } from 'react';
import { covers, type RollRow } from '@/lib/engine/prompts/roll';
import type { RollLine } from '@/lib/views/log';
import type { RollView } from '@/lib/views/turn';
import { allOf, rangeInWords, signed, withMinus } from '@/lib/words';

const rangeOf = ({ from, to }: RollRow): string =>
  from === undefined && to !== undefined ? `≤ ${withMinus(to)}` : rangeInWords({ from, to });

const isPossible = (odds: string): boolean => !odds.startsWith('0/');

/** `totals` are those of the rolls that have landed on the table. */
function RollTable({ roll, totals }: { roll: RollView; totals: number[] }): ReactNode {
  const modifiers = roll.modifiers?.map(({ label, value }) => `${label} ${signed(value)}`) ?? [];
  // A long table is cut down to the rows that these dice and modifiers can reach.
  const reachable = roll.rows.length > 6 ? roll.rows.filter(({ odds }) => isPossible(odds)) : roll.rows;
  // For a very long table, show only the rows that were rolled.
  const landed = reachable.filter((row) => totals.some((total) => covers(row, total)));
  const rows = reachable.length > 40 && landed.length > 0 ? landed : reachable;
  return (
    <table className="w-full text-left">
      <caption className={modifiers.length > 0 ? 'px-2 pb-2 text-left text-sm text-dim' : 'sr-only'}>
        {modifiers.length > 0 ? `Modifiers: ${modifiers.join(', ')}` : roll.title}
      </caption>
      <thead>
        <tr className="eyebrow *:px-2 *:pb-1 *:font-medium">
          <th className="w-16">{modifiers.length > 0 ? 'Total' : 'Roll'}</th>
          <th>Result</th>
          <th className="text-right">Odds</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const hits = totals.filter((total) => covers(row, total)).length;
          return (
            <tr
              key={rangeOf(row)}
              className={clsx('border-t border-line *:px-2 *:py-1.5', hits > 0 && 'bg-accent text-page')}
            >
              <td className="font-mono whitespace-nowrap">{rangeOf(row)}</td>
              <td>
                <span className="font-medium">{row.label}</span>
                {hits > 1 && <span className="font-mono"> ×{hits}</span>}
                {row.detail && <span className="block text-sm">{row.detail}</span>}
              </td>
              <td className="text-right font-mono text-sm whitespace-nowrap">
                <span className={clsx('text-xs', hits === 0 && 'text-dim')}>
                  {isPossible(row.odds) && row.odds}
                </span>{' '}
                <span className="inline-block min-w-8">{row.percent}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Shows each distinct table once. If there are several, all but simple target numbers start collapsed. */
export function RollTables({ rolls, lines = [] }: { rolls: RollView[]; lines?: RollLine[] }): ReactNode {
  const keyOf = ({ modifiers, rows }: RollView): string => JSON.stringify([modifiers, rows]);
  const firsts = rolls.filter((each) => rolls.find((other) => keyOf(other) === keyOf(each)) === each);
  return (
    <div>
      {firsts.map((first) => {
        const sharing = rolls.filter((each) => keyOf(each) === keyOf(first));
        const totals = lines
          .filter(({ step }) => sharing.some((roll) => roll.step === step))
          .map(({ total }) => total);
        const table = <RollTable key={first.step} roll={first} totals={totals} />;
        if (firsts.length === 1) return table;
        return (
          <details key={first.step} open={first.rows.length <= 2}>
            <summary className="py-1.5 text-sm">
              Odds: {allOf(sharing.map(({ name, title }) => name ?? title))}
            </summary>
            {table}
          </details>
        );
      })}
    </div>
  );
}
