import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { diceIn, runInWords, type Run, type Tally } from '@/lib/dice/luck';
import { counted } from '@/lib/words';
import type { DieLuck } from '@/server/features/audit/luck';
import { Badge } from '../ui/badge';
import { Panel } from '../ui/layout';
import type { Band } from './face-chart';

const FaceChart = dynamic(() => import('./face-chart').then((module) => module.FaceChart), { ssr: false });

const MOST_BARS = 20;

/** Groups the faces of a large die into a limited number of bars. */
function bandsOf(tally: Tally): Band[] {
  const sides = tally.length;
  const width = Math.ceil(sides / MOST_BARS);
  return Array.from({ length: Math.ceil(sides / width) }, (_, band) => {
    const first = band * width;
    const counts = tally.slice(first, first + width);
    return {
      faces: counts.length > 1 ? `${first + 1}–${first + counts.length}` : `${first + 1}`,
      rolled: diceIn(counts),
      expected: (diceIn(tally) * counts.length) / sides,
    };
  });
}

const averageInWords = ({ dice, average, expected }: Run, sides: number): string =>
  `${counted(dice, `d${sides}`)} averaged ${average.toFixed(2)}, against ${expected} for fair dice.`;

export function DiePanel({ luck: { tally, run }, loaded }: { luck: DieLuck; loaded: boolean }): ReactNode {
  const sides = tally.length;
  const bands = bandsOf(tally);
  return (
    <Panel
      title={`d${sides}`}
      aside={loaded ? <Badge tone="bad">looks loaded</Badge> : <Badge>no sign of bias</Badge>}
    >
      <p>
        <span className="block font-display text-lg font-semibold">{runInWords(run)}</span>{' '}
        <span className="text-sm text-dim">{averageInWords(run, sides)}</span>
      </p>
      <figure>
        <div aria-hidden className="h-48">
          <FaceChart bands={bands} />
        </div>
        <figcaption className="text-xs text-dim">
          The bars are how often each face came up. The dashed line is what fair dice give on average.
        </figcaption>
      </figure>
      <details className="text-sm">
        <summary className="link min-h-6 w-fit">Show the counts</summary>
        <table aria-label={`Faces of the d${sides}`} className="mt-2 w-full text-right font-mono">
          <thead className="text-dim">
            <tr className="*:font-medium">
              <th scope="col" className="text-left">
                Face
              </th>
              <th scope="col">Rolled</th>
              <th scope="col">Expected</th>
            </tr>
          </thead>
          <tbody>
            {bands.map(({ faces, rolled, expected }) => (
              <tr key={faces} className="border-t border-line">
                <th scope="row" className="text-left font-medium">
                  {faces}
                </th>
                <td>{rolled}</td>
                <td>{expected.toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Panel>
  );
}
