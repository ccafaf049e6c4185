import clsx from 'clsx';
import type { ReactNode } from 'react';
import { DEAD } from '@/lib/engine/life';
import { align, type AlignedScale, type Row } from '@/lib/lab/simulate/align';
import { compare, FALSE_FINDINGS, nothingFound } from '@/lib/lab/simulate/compare';
import type { Survey } from '@/lib/lab/simulate/survey';
import { amountInWords, deathsInWords, shareInWords } from '@/lib/lab/simulate/words';
import { counted } from '@/lib/words';
import { Badge } from '../ui/badge';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { SharesChart, SpreadChart } from './charts';
import { SIDE_NAMES } from '../house-rules/lab-link';

type Surveys = { surveys: [Survey, Survey] };

const FIRST_FINDINGS = 6;

const BEYOND_NOISE = <Badge tone="accent">differs</Badge>;

export const Swatch = ({ place }: { place: number }): ReactNode => (
  <span
    className={clsx('inline-block size-2.5 shrink-0 rounded-xs', place === 0 ? 'bg-edge' : 'bg-accent')}
  />
);

export function Findings({ surveys }: Surveys): ReactNode {
  const found = compare(...surveys);
  if (found.length === 0) return <p>{nothingFound(surveys[0].count)}</p>;
  const list = (some: typeof found): ReactNode => (
    <ul className="list-disc space-y-1 pl-5">
      {some.map(({ measure, row, sentence }) => (
        <li key={`${measure} ${row}`}>{sentence}</li>
      ))}
    </ul>
  );
  const rest = found.slice(FIRST_FINDINGS);
  return (
    <>
      {list(found.slice(0, FIRST_FINDINGS))}
      {rest.length > 0 && <Fold summary={counted(rest.length, 'more difference')}>{list(rest)}</Fold>}
      <p className="text-sm text-dim">
        These are beyond noise: chance alone would put anything on this list in under 1 run in{' '}
        {amountInWords(1 / FALSE_FINDINGS)}.
      </p>
    </>
  );
}

/** A chart's figures, for those who cannot see it or want them exactly. */
function Figures({ label, rows, count }: { label: string; rows: Row[]; count: number }): ReactNode {
  return (
    <details className="text-sm">
      <summary className="link min-h-6 w-fit">
        Show the figures<span className="sr-only"> for {label}</span>
      </summary>
      <table aria-label={label} className="mt-2 w-full text-right">
        <thead className="text-dim">
          <tr className="*:font-medium">
            <th scope="col" className="text-left">
              {label}
            </th>
            {SIDE_NAMES.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="border-t border-line">
              <th scope="row" className="text-left font-normal">
                {row.label}
              </th>
              {row.counts.map((had, index) => (
                <td key={index} className="pl-2 font-mono">
                  {shareInWords(had, count)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Spread({
  scale,
  count,
  differs,
}: {
  scale: AlignedScale;
  count: number;
  differs: boolean;
}): ReactNode {
  return (
    <div className="min-w-0">
      <h3>
        {scale.label} {differs && BEYOND_NOISE}
      </h3>
      <p className="flex flex-wrap items-center gap-x-3 text-sm">
        <span className="text-dim">Average</span>
        {scale.sides.map((side, index) => (
          <span key={index} className="font-mono">
            <Swatch place={index} /> {SIDE_NAMES[index]} {side ? amountInWords(side.mean) : 'none'}
          </span>
        ))}
      </p>
      <SpreadChart rows={scale.rows} count={count} />
      <Figures label={scale.label} rows={scale.rows} count={count} />
    </div>
  );
}

export function Results({ surveys }: Surveys): ReactNode {
  const { scales, features } = align(surveys);
  const differing = new Set(compare(...surveys).map(({ measure }) => measure));
  const [{ count }] = surveys;
  return (
    <>
      {surveys.some(({ died }) => died) && (
        <Panel title="Deaths" aside={differing.has(DEAD) && BEYOND_NOISE}>
          {surveys.map((survey, place) => (
            <p key={place}>
              <Swatch place={place} /> {SIDE_NAMES[place]}: {deathsInWords(survey)}.
            </p>
          ))}
          <p className="text-sm text-dim">
            The figures below are those of the {amountInWords(count)} on each side who lived.
          </p>
        </Panel>
      )}
      {[...new Set(scales.map(({ group }) => group))].map((group) => (
        <Panel key={group} title={group}>
          <div className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
            {scales
              .filter((scale) => scale.group === group)
              .map((scale) => (
                <Spread key={scale.id} scale={scale} count={count} differs={differing.has(scale.id)} />
              ))}
          </div>
        </Panel>
      ))}
      <div className="gap-4 lg:columns-2">
        {features.map(({ id, label, rows }) => (
          <Panel
            key={id}
            title={label}
            aside={differing.has(id) && BEYOND_NOISE}
            className="mb-4 break-inside-avoid"
          >
            <SharesChart rows={rows} count={count} />
            <Figures label={label} rows={rows} count={count} />
          </Panel>
        ))}
      </div>
    </>
  );
}
