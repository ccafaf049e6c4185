'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FALSE_ALARMS } from '@/lib/dice/loaded';
import { runInWords } from '@/lib/dice/luck';
import { allOf, counted } from '@/lib/words';
import type { LuckReport } from '@/server/features/audit/luck';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { OptionCard } from '../ui/field';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Empty } from '../ui/states';
import { DiePanel } from './die-luck';
import { auditPath, queryOf } from './paths';
import { useFilter } from './use-filter';

const RATE = `Fair dice raise this alarm in at most one of ${counted(1 / FALSE_ALARMS, 'campaign')}, however many play and however often you look.`;

interface ReportProps {
  campaign: CampaignView;
  report: LuckReport;
}

function Whose({ campaign, report }: ReportProps): ReactNode {
  const [{ player }, setFilter] = useFilter();
  const players = report.players
    .map((each) => ({ ...each, name: memberName(campaign, each.id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const rolls = (
    <Link href={auditPath(campaign.id) + queryOf({ player })} className="link text-sm">
      See the rolls
    </Link>
  );
  const seesAll = campaign.me.role === 'gm' || campaign.policy.openSheets;
  return (
    <Panel title="Luck" aside={rolls}>
      <div role="radiogroup" aria-label="Whose dice" className="grid max-h-96 gap-1.5 overflow-y-auto">
        <OptionCard
          name="player"
          className="py-2"
          label="The whole table"
          hint={seesAll ? 'Every die that the server rolled' : 'Your characters’ dice, and all dice in play'}
          checked={!player}
          onChange={() => setFilter({})}
        />
        {players.map(({ id, name, sides, run }) => (
          <OptionCard
            key={id}
            name="player"
            className="py-2"
            label={name}
            hint={`${counted(run.dice, `d${sides}`)}. ${runInWords(run)}`}
            checked={player === id}
            onChange={() => setFilter({ player: id })}
          />
        ))}
      </div>
      <p className="text-sm text-dim">
        High is not always good: some rolls want a low result, and many tables favour neither.
      </p>
    </Panel>
  );
}

function Report({ campaign, report, stale }: ReportProps & { stale: boolean }): ReactNode {
  const [{ player }] = useFilter();
  const { dice, more, loaded } = report;
  const suspects = loaded.map(
    ({ player: id, sides }) => `${id ? memberName(campaign, id) : 'the table'}’s d${sides}`,
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_1fr]">
      <Whose campaign={campaign} report={report} />
      <div className={clsx('min-w-0 space-y-4', stale && 'opacity-60')}>
        {loaded.length > 0 && (
          <Notice tone="bad" urgent title="These dice do not look fair">
            <p>
              The faces of {allOf(suspects)} are too uneven for chance. Ask the host who can read the
              database, since its keys would let them steer a roll.
            </p>
            <p>{RATE}</p>
          </Notice>
        )}
        {dice.length === 0 && <Empty>No dice yet. The report fills in as the server rolls them.</Empty>}
        {dice.map((luck) => (
          <DiePanel
            key={luck.tally.length}
            luck={luck}
            loaded={loaded.some((each) => each.player === player && each.sides === luck.tally.length)}
          />
        ))}
        {more > 0 && (
          <p className="text-sm text-dim">
            Not drawn: {counted(more, 'rarer size')} of die, which are tested all the same.
          </p>
        )}
        <Panel title="How to read this">
          <ul className="list-disc space-y-1.5 pl-5 text-sm">
            <li>
              Only the server’s dice count, with rejected rolls and abandoned attempts. Typed dice and rulings
              do not.
            </li>
            <li>
              A rare run is not a sign of cheating. Among twenty players, expect one to have a one-in-20 run.
            </li>
            <li>A die is called loaded by a stricter test, which looks at every face. {RATE}</li>
          </ul>
        </Panel>
      </div>
    </div>
  );
}

export function LuckPage({ id }: { id: string }): ReactNode {
  const [{ player }] = useFilter();
  const query = useQuery(
    useTRPC().audit.luck.queryOptions({ campaignId: id, player }, { placeholderData: keepPreviousData }),
  );
  return (
    <CampaignFrame id={id}>
      {(campaign) => (
        <Loaded query={query}>
          {(report) => <Report campaign={campaign} report={report} stale={query.isPlaceholderData} />}
        </Loaded>
      )}
    </CampaignFrame>
  );
}
