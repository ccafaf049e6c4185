import clsx from 'clsx';
import { Fragment, type ReactNode } from 'react';
import type { Grid } from '@/lib/packs/rulebook';

/** Lengths in characters. A column no wider than a die's range never wraps, and a column of phrases gets more room. */
const RANGE = 10;
const PHRASE = 30;
const SENTENCE = 60;

/** With more columns than this, those that hold sentences go under the row instead. */
const FEW_COLUMNS = 4;
/** With more than this, so do those that hold phrases. */
const MANY_COLUMNS = 10;

interface GridTableProps {
  title: string;
  grid: Grid;
  markAt?(index: number): ReactNode;
}

export function GridTable({ title, grid: { columns, rows }, markAt }: GridTableProps): ReactNode {
  const measured = columns.map((label, place) => ({
    label,
    place,
    longest: Math.max(...rows.map((row) => row[place]?.length ?? 0)),
  }));
  const below = measured.filter(
    ({ place, longest }) =>
      place > 0 &&
      columns.length > FEW_COLUMNS &&
      longest > (columns.length > MANY_COLUMNS ? PHRASE : SENTENCE),
  );
  const across = measured.filter((column) => !below.includes(column));
  const wide = below.length > 0 || across.some(({ longest }) => longest > PHRASE);

  function line(row: string[], index: number): ReactNode {
    const said = below.filter(({ place }) => row[place]);
    return (
      <>
        <tr className="border-t border-line">
          {across.map(({ place, longest }) => {
            const Cell = place === 0 ? 'th' : 'td';
            return (
              <Cell
                key={place}
                scope={place === 0 ? 'row' : undefined}
                className={clsx(
                  'py-1.5 pr-3 text-left align-top last:pr-0',
                  longest > RANGE ? 'whitespace-pre-line' : 'whitespace-nowrap',
                  longest > PHRASE && 'min-w-40',
                  place === 0 && 'font-semibold',
                )}
              >
                {row[place]} {place === 0 && markAt?.(index)}
              </Cell>
            );
          })}
        </tr>
        {said.length > 0 && (
          <tr>
            <td colSpan={across.length} className="pb-2">
              {/* Stays in view while the columns above it scroll. */}
              <div className="sticky left-0 max-w-[100cqw] space-y-0.5 text-dim">
                {said.map(({ label, place }) => (
                  <p key={place} className="whitespace-pre-line">
                    <span className="font-medium">{label}:</span> {row[place]}
                  </p>
                ))}
              </div>
            </td>
          </tr>
        )}
      </>
    );
  }

  return (
    <div role="group" aria-label={title} tabIndex={0} className="@container overflow-x-auto">
      <table className={clsx('text-sm tabular-nums', wide ? 'w-full' : 'min-w-1/2')}>
        <thead>
          <tr className="text-xs text-dim">
            {across.map(({ label, place }) => (
              <th
                key={place}
                scope="col"
                className="py-1.5 pr-3 text-left align-bottom font-medium last:pr-0"
              >
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={index}>{line(row, index)}</Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
