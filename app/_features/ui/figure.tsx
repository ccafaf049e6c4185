import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Bars, Fact, Figure, Grid } from '@/lib/engine/figures';

import { Notated } from './notation';

function BarList({ rows }: Bars): ReactNode {
  return (
    <ul className="gap-x-6 text-sm @lg:columns-2">
      {rows.map(({ label, share, value, detail }) => (
        <li key={label} className={clsx('break-inside-avoid pb-2', share === 0 && 'text-dim')}>
          <span className="flex justify-between gap-2">
            {label} <span className="shrink-0 font-mono">{value}</span>
          </span>
          <span aria-hidden className="block h-1 bg-line">
            <span
              className="block h-full bg-accent transition-[width]"
              style={{ width: `${share * 100}%` }}
            />
          </span>
          {detail && <span className="block text-xs text-dim">{detail}</span>}
        </li>
      ))}
    </ul>
  );
}

/** Capped, so that text stays readable on the strongest shade in both themes. */
const shading = (shade = 0): string =>
  `color-mix(in oklab, oklch(var(--accent-light) var(--accent-chroma) var(--hue)) ${Math.round(shade * 45)}%, var(--well))`;

function ShadedGrid({ title, columns, rows }: Grid): ReactNode {
  return (
    <table
      aria-label={title}
      className="w-full table-fixed border-separate border-spacing-0.5 text-center font-mono text-xs"
    >
      <thead className="text-dim">
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col" className="font-medium">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row" className="font-medium text-dim">
              {label}
            </th>
            {cells.map((cell, index) => (
              <td
                key={index}
                title={cell?.mark}
                className={clsx('h-7 rounded-xs', cell?.mark && 'outline-2 -outline-offset-2 outline-ink')}
                style={cell ? { background: shading(cell.shade) } : undefined}
              >
                {cell?.text}
                {cell?.mark && <span className="sr-only"> ({cell.mark})</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FactList({ rows }: { rows: readonly Fact[] }): ReactNode {
  return (
    <dl className="divide-y divide-line text-sm">
      {rows.map(({ label, value, notation }, index) => (
        <div key={index} className="flex flex-wrap justify-between gap-x-4 py-1">
          <dt className="text-dim">{label}</dt>
          <dd className="font-medium">
            <Notated notation={notation}>{value}</Notated>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function FigureView({ figure }: { figure: Figure }): ReactNode {
  return (
    <figure className="@container space-y-2 rounded-md border border-line p-3">
      <figcaption className="font-display font-semibold">{figure.title}</figcaption>
      {figure.kind === 'bars' && <BarList {...figure} />}
      {figure.kind === 'grid' && <ShadedGrid {...figure} />}
      {figure.kind === 'facts' && <FactList {...figure} />}
      {figure.note && <p className="text-xs text-dim">{figure.note}</p>}
    </figure>
  );
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return figures.map((figure) => <FigureView key={figure.title} figure={figure} />);
}
