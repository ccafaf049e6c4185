import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { LogLine } from '@/server/features/condition/log';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Empty } from '../ui/states';
import { ChangeNotice } from './change-notice';
import { useQuickChanges, type QuickChanges } from './use-quick-changes';

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

const dayOf = (line?: LogLine): string | undefined => line?.at && DAY.format(new Date(line.at));

const inWords = ({ title, targets, result }: LogLine): string =>
  [[title, ...targets].filter(Boolean).join(' → '), result].filter(Boolean).join(': ');

export function Line({
  line,
  changes,
  children,
}: {
  line: LogLine;
  changes: QuickChanges;
  children?: ReactNode;
}): ReactNode {
  const words = inWords(line);
  return (
    <div className="flex min-h-11 items-center gap-2 text-sm">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className={clsx((line.undoneBy || line.rejected) && 'text-dim line-through')}>{words}</p>
        {children}
      </div>
      {line.undoable && (
        <Button
          small
          look="quiet"
          className="-mr-2 min-h-11 shrink-0 gap-1! px-2!"
          aria-label={`Undo: ${words}`}
          busy={changes.busy}
          onClick={() => changes.undo(line.id)}
        >
          <Undo2 /> Undo
        </Button>
      )}
    </div>
  );
}

/** The changes to one character, or all that the reader may see. */
export function ChangeLog({ campaign, actorId }: { campaign: CampaignView; actorId?: string }): ReactNode {
  const changes = useQuickChanges(campaign.id, actorId);
  const log = useInfiniteQuery(
    useTRPC().condition.log.infiniteQueryOptions(
      { campaignId: campaign.id, actorId },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const lines = log.data?.pages.flatMap(({ items }) => items);
  return (
    <div className="space-y-2">
      <div className="sticky top-2 z-10 space-y-2 bg-panel empty:hidden">
        <ChangeNotice changes={changes} />
      </div>
      {lines?.length === 0 && (
        <Empty>Nothing has changed yet. Every change is listed here, with who made it.</Empty>
      )}
      <ol className="divide-y divide-line empty:hidden">
        {lines?.map((line, index) => (
          <li key={line.id} className="py-1.5">
            {dayOf(line) !== dayOf(lines[index - 1]) && <p className="eyebrow">{dayOf(line)}</p>}
            <Line line={line} changes={changes}>
              {line.details?.map((detail, index) => (
                <p key={index} className="text-dim">
                  {detail}
                </p>
              ))}
              <p className="text-xs text-dim">
                {line.actor && <span className="font-semibold text-ink">{line.actor} · </span>}
                {memberName(campaign, line.by)} ·{' '}
                {line.at && <time dateTime={line.at}>{TIME.format(new Date(line.at))}</time>}
                {line.undoneBy && ` · undone by ${memberName(campaign, line.undoneBy)}`}
                {line.rejected && ' · rejected'}
              </p>
            </Line>
          </li>
        ))}
      </ol>
      {log.hasNextPage && (
        <Button small onClick={() => log.fetchNextPage()}>
          Show earlier changes
        </Button>
      )}
    </div>
  );
}
