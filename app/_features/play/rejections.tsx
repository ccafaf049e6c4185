import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { Notice, Quote } from '../ui/notice';

const LATEST = 5;

interface RejectionsProps {
  campaignId: string;
  actorId?: string;
  /** A roll that is on screen already. */
  except?: number;
}

/** A verdict can come after the next roll, or after the page was closed, and a sheet has no feed to show it in. */
export function Rejections({ campaignId, actorId, except }: RejectionsProps): ReactNode {
  const { data } = useQuery(useTRPC().play.feed.queryOptions({ campaignId, actorId, limit: LATEST }));
  return data?.items.map(
    ({ id, label, title, result, rejection }) =>
      rejection &&
      id !== except && (
        <Notice key={id} tone="bad" urgent title="The GM rejected a recent roll">
          <p>
            {label && `${label} · `}
            {title}: <s>{result}</s>
          </p>
          <Quote>{rejection}</Quote>
        </Notice>
      ),
  );
}
