import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { attemptsInBrief } from '@/lib/views/attempts';
import { allOf, counted } from '@/lib/words';
import type { BroughtReport as Report, Excerpt } from '@/server/features/carry/report';
import { useTRPC } from '../client/api';
import { Fold } from '../ui/fold';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';

/** A list this short is shown without being asked for. */
const SHORT = 6;

function Source({ origin, source, wasApproved, history, copies }: Report): ReactNode {
  const remarks = [
    ...history,
    copies.length > 0 &&
      `This campaign has ${counted(copies.length, 'other copy', 'other copies')} of it: ${[...new Set(copies)].join(', ')}.`,
  ].filter(Boolean);
  const more = <p className="empty:hidden">{remarks.join(' ')}</p>;
  if (origin === 'file') {
    return (
      <Notice tone="warn" title="From a file, which cannot prove its dice">
        <p>
          It verifies: each roll follows from its key, and each choice was legal. But anyone can make a file
          that verifies, with as many tries as they like.{' '}
          {wasApproved
            ? 'That a campaign rolled it and a GM approved it is only the file’s claim.'
            : 'No GM has approved it.'}
        </p>
        {more}
      </Notice>
    );
  }
  if (!source) {
    return (
      <Notice tone="warn" title="From a campaign on this server, since deleted">
        <p>Nothing is left to say who ran it, or how many attempts its player made there.</p>
        {more}
      </Notice>
    );
  }
  const { campaign, approvedBy, ownTable, attempts } = source;
  return (
    <Notice
      tone={ownTable || history.length > 0 ? 'warn' : 'info'}
      title={`From ${campaign}, on this server`}
    >
      <p>
        This server copied it from there, where it was approved {approvedBy ? `by ${approvedBy}` : 'on trust'}
        . {attempts && `In that campaign: ${attemptsInBrief(attempts)}.`}
      </p>
      {ownTable && <p>Its player has been a GM of that campaign, and so could judge their own dice.</p>}
      {more}
    </Notice>
  );
}

function Finding({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-1 py-2.5 @xl:grid-cols-[10rem_minmax(0,1fr)]">
      <dt className="eyebrow pt-0.5">{title}</dt>
      <dd className="min-w-0 space-y-1">{children}</dd>
    </div>
  );
}

const Same = ({ children }: { children: ReactNode }): ReactNode => <p className="text-dim">{children}</p>;

function Lines({ lines, more, noun, none }: Excerpt & { noun: string; none: string }): ReactNode {
  if (lines.length === 0) return <Same>{none}</Same>;
  const list = (
    <ul className="space-y-1">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {more > 0 && <li className="text-dim">And {more} more.</li>}
    </ul>
  );
  return lines.length > SHORT ? <Fold summary={counted(lines.length + more, noun)}>{list}</Fold> : list;
}

function Findings({
  houseRules,
  revision,
  tables,
  gameFile,
  departures,
  condition,
  leftGrowth,
}: Report): ReactNode {
  return (
    <dl className="divide-y divide-line text-sm">
      <Finding title="House rules">
        {houseRules.length === 0 && <Same>The same as this campaign’s.</Same>}
        {houseRules.map(({ name, from, to, summary }) => (
          <p key={name}>
            <span className="font-medium">
              {name}: {to}
            </span>{' '}
            (here: {from}). <span className="text-dim">{summary}</span>
          </p>
        ))}
      </Finding>
      {gameFile ? (
        <Finding title="Its game file">
          <p className="font-medium text-warn">
            It has the name of this campaign’s game, but is another file, whose rules may differ in any way.
          </p>
          <Lines {...gameFile} noun="line" none="The same lines, in another order or spacing." />
        </Finding>
      ) : (
        <Finding title="Its tables">
          {tables.lines.length > 0 && <Same>From this campaign’s to its own:</Same>}
          <Lines
            {...tables}
            noun="difference"
            none={`The same as this campaign’s${revision ? ', but for the revision' : ''}.`}
          />
        </Finding>
      )}
      <Finding title="Revision">
        {revision ? (
          <p>
            It follows revision {revision.own} of the game’s rules. This campaign is on revision{' '}
            {revision.campaign}
            {revision.tables.length > 0 && `, which changes ${allOf(revision.tables)}`}.
          </p>
        ) : (
          <Same>The same as this campaign’s.</Same>
        )}
      </Finding>
      <Finding title="Typed dice, rulings and the like">
        <Lines {...departures} noun="item" none="None before it came." />
      </Finding>
      <Finding title="Condition, not verified">
        <Lines {...condition} noun="change" none="Play had changed nothing." />
      </Finding>
      {leftGrowth && (
        <Finding title="Left behind">
          <p>It had growth that was not yet approved. Those awards did not come with it.</p>
        </Finding>
      )}
    </dl>
  );
}

/** Where a character came from, and how its rules differ. */
export function BroughtReport({ characterId }: { characterId: string }): ReactNode {
  const query = useQuery(useTRPC().carry.report.queryOptions({ characterId }));
  return (
    <Loaded query={query}>
      {(report) =>
        report && (
          <div className="@container space-y-1">
            <Source {...report} />
            <Findings {...report} />
          </div>
        )
      }
    </Loaded>
  );
}
