import { useQuery } from '@tanstack/react-query';
import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { lowered } from '@/lib/words';
import type { ClaimView } from '@/server/features/condition/claims';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import { useTRPC } from '../client/api';
import { newOrder } from '../client/use-order';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';

const progressOf = ({ has, needs, gives, houseRule }: ClaimView): string =>
  has < 0
    ? `Owes ${-has}, spent and then taken back`
    : `${has} of ${needs} for ${lowered(gives)}${houseRule ? ' (house rule)' : ''}`;

/** What play has earned towards growth. It draws nothing until there is some. */
export function Claims({ characterId, mine }: { characterId: string; mine: boolean }): ReactNode {
  const { data: claims, error } = useQuery(useTRPC().condition.claims.queryOptions({ characterId }));
  const sender = useCommandSender(characterId);
  if (!claims?.length) return <ErrorNotice error={error} />;
  function take({ award, of }: ClaimView): void {
    const order = newOrder();
    if (!sender.busy)
      void sender.send((api) => api.condition.claim.mutate({ characterId, award, of, order }));
  }
  return (
    <Panel title="Experience">
      <ul className="-my-2 divide-y divide-line">
        {claims.map((claim) => (
          <li
            key={`${claim.award}/${claim.of}`}
            className="flex min-h-13 items-center justify-between gap-3 py-1"
          >
            <p className="min-w-0 leading-tight">
              <span className="block font-medium wrap-anywhere">{claim.label}</span>{' '}
              <span className="text-sm text-dim">{progressOf(claim)}</span>
            </p>
            {mine && claim.has >= claim.needs && (
              <Button
                look="primary"
                small
                busy={sender.busy}
                className="min-h-11 shrink-0"
                onClick={() => take(claim)}
              >
                <TrendingUp /> Take {lowered(claim.gives)}
                <span className="sr-only"> in {claim.label}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      <CommandNotice sender={sender} />
    </Panel>
  );
}
