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

/**
 * Shows rejected rolls on a sheet, which has no feed. A verdict can come after the next roll, or while the page is
 * closed.
 */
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
