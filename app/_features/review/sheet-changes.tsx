import { Fragment, type ReactNode } from 'react';
import type { SheetChange } from '@/lib/views/sheet-changes';
import { counted } from '@/lib/words';

export function ChangeTable({ changes }: { changes: readonly SheetChange[] }): ReactNode {
  return (
    <table className="w-full table-fixed text-left wrap-anywhere">
      <thead className="text-xs text-dim">
        <tr className="*:font-normal">
          <th scope="col" className="w-2/5">
            <span className="sr-only">On the sheet</span>
          </th>
          <th scope="col">Now</th>
          <th scope="col">After</th>
        </tr>
      </thead>
      {[...new Set(changes.map(({ section }) => section))].map((title) => (
        <tbody key={title}>
          <tr>
            <th scope="rowgroup" colSpan={3} className="eyebrow pt-1.5">
              {title}
            </th>
          </tr>
          {changes
            .filter(({ section }) => section === title)
            .map(({ label, before = 'none', after = 'none', note }, index) => (
              <Fragment key={index}>
                <tr className="border-t border-line align-baseline *:py-0.5 *:pr-2">
                  <th scope="row" className="font-normal">
                    {label}
                  </th>
                  <td className="text-dim">{before}</td>
                  <td className="font-medium">{after}</td>
                </tr>
                {note && (
                  <tr>
                    <td colSpan={3} className="pb-1 text-xs text-dim">
                      {note}
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
        </tbody>
      ))}
    </table>
  );
}

/**
 * A long list is collapsed for an unfinished life, which loses most of its sheet for a while and would bury the rest.
 */
export function SheetChanges({
  changes,
  unfinished,
}: {
  changes: SheetChange[];
  unfinished: boolean;
}): ReactNode {
  if (changes.length === 0) return <p className="py-1 font-medium">Nothing on the sheet changes.</p>;
  return (
    <details open={!unfinished || changes.length <= 8}>
      <summary className="py-1 font-medium">
        The sheet{unfinished && ', until the player goes on'}: {counted(changes.length, 'change')}
      </summary>
      <ChangeTable changes={changes} />
    </details>
  );
}
