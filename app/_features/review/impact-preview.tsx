import { useQuery } from '@tanstack/react-query';
import type { inferRouterInputs } from '@trpc/server';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Impact as Weighed } from '@/lib/views/impact';
import { allOf, counted, sentence } from '@/lib/words';
import type { AppRouter } from '@/server/features';
import { useTRPC } from '../client/api';
import { ErrorNotice } from '../ui/notice';
import { ChangedRule } from '../ui/rule-notes';
import { SheetChanges } from './sheet-changes';

function Lines({ title, lines }: { title: string; lines: Weighed['lost'] }): ReactNode {
  if (lines.length === 0) return null;
  const rolls = lines.filter(({ kind }) => kind === 'roll').length;
  const choices = lines.length - rolls;
  const counts = [
    ...(rolls > 0 ? [counted(rolls, 'roll')] : []),
    ...(choices > 0 ? [counted(choices, 'choice')] : []),
  ];
  return (
    <details open={lines.length <= 3}>
      <summary className="py-1 font-medium">
        {title}: {allOf(counts)}
      </summary>
      <ul className="space-y-0.5 pl-4 text-dim">
        {lines.map(({ seq, title: step, outcome, effects }) => (
          <li key={seq}>
            {step}: <span className="text-ink">{effects.join(' · ') || outcome}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Adjustments({ title, each }: { title: string; each: string[] }): ReactNode {
  if (each.length === 0) return null;
  return (
    <details open={each.length <= 3}>
      <summary className="py-1 font-medium">
        {title}: {counted(each.length, 'adjustment')}
      </summary>
      <ul className="space-y-0.5 pl-4">
        {each.map((words, index) => (
          <li key={index}>{words}</li>
        ))}
      </ul>
    </details>
  );
}

const APPROVALS = {
  kept: 'It stays approved: its life is still complete, and no choice is lost.',
  lost: 'It goes back to its player as a draft, and leaves the party until it is approved again.',
};

/** What an act would do to the life, as the review rules work it out. */
export function ImpactPreview(input: inferRouterInputs<AppRouter>['review']['stakes']): ReactNode {
  const { data, error } = useQuery(useTRPC().review.stakes.queryOptions(input, { gcTime: 0 }));
  if (error) return <ErrorNotice error={error} />;
  const onAdjustment = input.act.kind === 'adjust' || input.act.kind === 'remove-adjustment';
  return (
    <section aria-label="What is at stake" className="min-h-24 rounded-md bg-well p-3 text-sm">
      <h3 className="eyebrow mb-1">What is at stake</h3>
      {data && (
        <>
          {data.approval && (
            <p className={clsx('py-1 font-medium', data.approval === 'lost' && 'text-warn')}>
              {APPROVALS[data.approval]}
            </p>
          )}
          {data.revised && <p className="pb-1">It takes Muster’s latest revision of the game’s rules.</p>}
          {data.rules.length > 0 && (
            <ul aria-label="House rules that change" className="space-y-1 pb-1">
              {data.rules.map((rule) => (
                <ChangedRule key={rule.name} {...rule} />
              ))}
            </ul>
          )}
          <SheetChanges changes={data.sheet} unfinished={!!data.resumesAt} />
          {!!data.connections?.length && (
            <p className="py-1 font-medium text-warn">
              This ends a connection with {allOf(data.connections)}, and any benefit on either side.
            </p>
          )}
          {!!data.connectionsAtRisk?.length && (
            <p className="py-1">
              A connection with {allOf(data.connectionsAtRisk)} ends unless its event comes out the same.
            </p>
          )}
          <Lines title="Lost" lines={data.lost} />
          <Lines title="Kept wherever it still fits" lines={data.kept} />
          {!onAdjustment && (
            <>
              <Adjustments title="Removed" each={data.adjustments.removed} />
              <Adjustments
                title={
                  data.resumesAt ? 'Applied again once the life is complete' : 'Without effect on this sheet'
                }
                each={data.adjustments.dormant}
              />
            </>
          )}
          <p
            className="pt-1"
            hidden={
              onAdjustment ||
              data.approval === 'kept' ||
              (input.act.kind === 'remove-award' && !data.resumesAt)
            }
          >
            {data.resumesAt
              ? sentence(`The player goes on from ${data.resumesAt}`)
              : 'The life is complete as it stands.'}
            {data.unsubmits &&
              (data.growth
                ? ' Its growth goes back to the player.'
                : ' The character goes back to being a draft.')}
          </p>
        </>
      )}
    </section>
  );
}
