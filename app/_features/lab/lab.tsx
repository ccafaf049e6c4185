import { FlaskConical } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { resolveHouseRules } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { HOW_IT_CHOOSES } from '@/lib/lab/simulate/words';
import type { HouseValues } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { Button } from '../ui/button';
import { Select, TextField } from '../ui/field';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { Empty } from '../ui/states';
import type { Experiment } from './run';
import {
  labPath,
  sidesIn,
  type LabPlace,
  type PackChoice,
  type Side,
  type Sides,
} from '../house-rules/lab-link';
import { SidesForm } from './sides-form';

const Run = dynamic(() => import('./run').then((module) => module.Run), { ssr: false });

const COUNTS = [1_000, 10_000, 100_000, 1_000_000];

interface LabProps extends LabPlace {
  /** Side B's rules when the URL has no settings. Side A then follows the book. */
  houseRules: HouseValues;
  packs?: { published?: Pack; draft?: Pack };
}

function opening(
  query: URLSearchParams,
  { system, houseRules, packs = {} }: LabProps,
): { sides: Sides; linked?: boolean; problem?: string } {
  // Fall back to a pack that exists: a link may name a draft that has since been published, or tables that were never
  // edited.
  const settle = ({ houseRules, pack }: Side): Side => ({
    houseRules: resolveHouseRules(system.houseRules, houseRules),
    pack:
      pack === 'draft' && packs.draft
        ? pack
        : (pack !== 'built-in' || system.ownGame) && packs.published
          ? 'published'
          : 'built-in',
  });
  const sides: Sides = [settle({ houseRules: {}, pack: 'built-in' }), settle({ houseRules, pack: 'draft' })];
  try {
    const linked = sidesIn(query, system);
    return linked ? { sides: [settle(linked[0]), settle(linked[1])], linked: true } : { sides };
  } catch (error) {
    if (error instanceof Refusal) return { sides, problem: error.message };
    throw error;
  }
}

/** Compares the characters that two sets of rules produce. A link that names both sets runs at once. */
export function Lab(props: LabProps): ReactNode {
  const { system, packs = {} } = props;
  const query = useSearchParams();
  const [opened] = useState(() => opening(query, props));
  const [sides, setSides] = useState(opened.sides);
  const [count, setCount] = useState(10_000);
  const [seed, setSeed] = useState('1');
  const experiment = (number: number): Experiment => ({
    number,
    sides,
    jobs: sides.map(({ houseRules, pack }) => ({
      system: system.id,
      houseRules,
      pack: pack === 'built-in' ? undefined : packs[pack],
      seed,
      count,
    })),
  });
  const [running, setRunning] = useState(() => (opened.linked ? experiment(1) : undefined));
  const choices = (['built-in', 'published', 'draft'] satisfies PackChoice[]).filter((pack) =>
    pack === 'built-in' ? !system.ownGame : packs[pack],
  );

  function change(changed: Sides): void {
    setSides(changed);
    history.replaceState(null, '', labPath(props, changed));
  }

  return (
    <div className="space-y-4">
      {opened.problem && (
        <Notice tone="warn" title="That link’s rules could not be used">
          {opened.problem}
        </Notice>
      )}
      <Panel title="Two sets of rules">
        <p className="text-sm text-dim">
          The lab plays thousands of characters under each, in this browser. It changes nothing in any
          campaign.
        </p>
        <Fold summary="Change the rules" open={!opened.linked}>
          <SidesForm system={system} packs={choices} sides={sides} onChange={change} />
        </Fold>
        <form
          className="grid grid-cols-2 items-end gap-3 sm:grid-cols-[12rem_9rem_auto] sm:justify-start"
          onSubmit={(event) => {
            event.preventDefault();
            setRunning(experiment((running?.number ?? 0) + 1));
          }}
        >
          <Select
            label="Characters on each side"
            value={count}
            onChange={({ target }) => setCount(Number(target.value))}
          >
            {COUNTS.map((each) => (
              <option key={each} value={each}>
                {each.toLocaleString('en')}
              </option>
            ))}
          </Select>
          <TextField
            label="Seed"
            required
            maxLength={LIMITS.name}
            autoComplete="off"
            value={seed}
            onChange={({ target }) => setSeed(target.value)}
          />
          <Button type="submit" look="primary" className="col-span-2 sm:col-span-1">
            <FlaskConical /> Run the lab
          </Button>
        </form>
      </Panel>
      {running ? (
        <Run key={running.number} system={system} experiment={running} cancel={() => setRunning(undefined)} />
      ) : (
        <Empty>Run the lab to see what the rules that differ do to a character.</Empty>
      )}
      <Panel title="How the automatic player chooses">
        <ul className="list-disc space-y-1 pl-5 text-sm">
          {HOW_IT_CHOOSES.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
