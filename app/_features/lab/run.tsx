import { useEffect, useRef, type ReactNode } from 'react';
import { meaningOf, valueInWords, type HouseRule } from '@/lib/engine/house-rules';
import { counted } from '@/lib/words';
import type { SystemView } from '@/server/features/rules/systems';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { Findings, Results, Swatch } from './results';
import { PACKS, SIDE_NAMES, type Side, type Sides } from '../house-rules/lab-link';
import { useSurveys } from './use-surveys';
import type { Job } from './worker';

/** The settings when Run was pressed. The form may have changed since. */
export interface Experiment {
  number: number;
  sides: Sides;
  jobs: Job[];
}

const differing = (system: SystemView, [a, b]: Sides): HouseRule[] =>
  system.houseRules.filter(({ id }) => a.houseRules[id] !== b.houseRules[id]);

/** Describes a side by how it differs from the other. */
function sideInWords(system: SystemView, side: Side, [a, b]: Sides): string {
  const rules = differing(system, [a, b]).map(
    ({ id, name }) => `${name}: ${valueInWords(side.houseRules[id] ?? null)}`,
  );
  const tables = a.pack === b.pack ? [] : [`${PACKS[side.pack]} tables`];
  return [...tables, ...rules].join(' · ') || 'The same rules';
}

interface RunProps {
  system: SystemView;
  experiment: Experiment;
  cancel(): void;
}

export function Run({ system, experiment: { sides, jobs }, cancel }: RunProps): ReactNode {
  const { done, surveys, problem } = useSurveys(jobs);
  const all = jobs.reduce((sum, { count }) => sum + count, 0);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), []);
  if (problem)
    return (
      <Notice tone="bad" urgent>
        {problem}
      </Notice>
    );
  return (
    <>
      <div ref={top}>
        <Panel title="What changes">
          <ul className="space-y-1 font-medium">
            {sides.map((side, index) => (
              <li key={index} className="flex items-baseline gap-2">
                <Swatch place={index} />
                <span>
                  {SIDE_NAMES[index]} <span className="text-dim">·</span> {sideInWords(system, side, sides)}
                  <span className="block text-sm font-normal text-dim">
                    {differing(system, sides)
                      .map((rule) => meaningOf(rule, side.houseRules[rule.id] ?? null))
                      .join(' ')}
                  </span>
                </span>
              </li>
            ))}
          </ul>
          <p role="status" className="text-sm text-dim">
            {surveys ? 'Played' : 'Playing'} {counted(all, 'character')}
            {surveys ? '.' : '…'}
          </p>
          {surveys ? (
            <Findings surveys={surveys} />
          ) : (
            <div className="flex items-center gap-3">
              <progress
                aria-label="Characters played"
                className="h-2 min-w-0 flex-1 appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
                value={done}
                max={all}
              />
              <Button small onClick={cancel}>
                Cancel
              </Button>
            </div>
          )}
        </Panel>
      </div>
      {surveys && <Results surveys={surveys} />}
    </>
  );
}
