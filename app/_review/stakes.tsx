import { useQuery } from '@tanstack/react-query';
import type { inferRouterInputs } from '@trpc/server';
import type { ReactNode } from 'react';
import type { Stakes as Weighed } from '@/lib/engine/view/stakes';
import { allOf, counted } from '@/lib/words';
import type { AppRouter } from '@/server/routers';
import { useTRPC } from '../_client/api';
import { ErrorNotice } from '../_ui/notice';
import { ChangedRule } from '../_ui/rule-notes';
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

/** What an act would do to the life, as the review rules work it out. */
export function Stakes(input: inferRouterInputs<AppRouter>['review']['stakes']): ReactNode {
  const { data, error } = useQuery(useTRPC().review.stakes.queryOptions(input, { gcTime: 0 }));
  if (error) return <ErrorNotice error={error} />;
  return (
    <section aria-label="What is at stake" className="min-h-24 rounded-md bg-well p-3 text-sm">
      <h3 className="eyebrow mb-1">What is at stake</h3>
      {data && (
        <>
          {data.rules.length > 0 && (
            <ul aria-label="House rules that change" className="space-y-1 pb-1">
              {data.rules.map((rule) => (
                <ChangedRule key={rule.name} {...rule} />
              ))}
            </ul>
          )}
          <SheetChanges changes={data.sheet} unfinished={!!data.resumesAt} />
          <Lines title="Lost" lines={data.lost} />
          <Lines title="Kept wherever it still fits" lines={data.kept} />
          <p className="pt-1" hidden={input.act.kind === 'adjust'}>
            {data.resumesAt
              ? `The player goes on from ${data.resumesAt}.`
              : 'The life is complete as it stands.'}
            {data.unsubmits && ' The character goes back to being a draft.'}
          </p>
        </>
      )}
    </section>
  );
}
