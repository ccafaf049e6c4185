import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Preview } from '@/lib/packs/paste/report';

/** The rows as they will be stored, with what they overwrite. Memoised, since there may be a thousand. */
export const PastePreview = memo(function PastePreview({
  preview: { headings, rows },
}: {
  preview: Preview;
}): ReactNode {
  return (
    <div
      role="region"
      aria-label="Preview"
      tabIndex={0}
      className="relative max-h-96 overflow-auto rounded-md border border-line"
    >
      <table className="w-full text-left text-sm">
        <thead className="sticky top-0 bg-well">
          <tr>
            {headings.map(({ label, given }) => (
              <th key={label} scope="col" className="px-3 py-1.5 align-top font-semibold whitespace-nowrap">
                {label} {!given && <span className="block text-xs font-normal text-dim">no column</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map(({ text, was = '' }, index) => (
                <td
                  key={index}
                  className={clsx(
                    'px-3 py-1.5 align-top',
                    Math.max(text.length, was.length) > 20 && 'min-w-44',
                  )}
                >
                  {text}
                  {was && (
                    <del className="block text-dim">
                      <span className="sr-only">, in place of </span>
                      {was}
                    </del>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});

/** Sentences, which scroll when there are many. */
export function Lines({ label, lines }: { label: string; lines: readonly string[] }): ReactNode {
  return (
    <ul
      aria-label={label}
      tabIndex={0}
      className="max-h-56 space-y-1.5 overflow-y-auto text-sm wrap-anywhere"
    >
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
