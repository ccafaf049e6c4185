import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { packHash } from '@/lib/engine/hashes';
import { counted } from '@/lib/words';
import { useTRPC } from '../client/api';
import { useReply } from '../pack/draft-panel';
import { Button } from '../ui/button';
import { ErrorNotice, Notice } from '../ui/notice';
import { changedRules, useWriting } from './context';
import { ProblemLines } from './problems';
import { TextChanges } from './text-changes';
import { doAlone } from './workshop';

export function PublishForm({ close }: { close(): void }): ReactNode {
  const { campaign, packs, draft } = useWriting();
  const [campaignId, houseRules] = [campaign.id, changedRules(campaign)];
  const { data: report, error } = useQuery({
    queryKey: ['game check', draft.text, houseRules],
    queryFn: ({ signal }) => doAlone(signal, 'check', draft.text, houseRules),
    staleTime: 'static',
    retry: false,
  });
  const publish = useMutation(useTRPC().pack.publish.mutationOptions(useReply(campaignId)));
  const { problems = [], warnings = [], unreached = [] } = report ?? {};
  const sound = report && problems.length === 0;
  const isPublished = !packs.draft && !draft.unsaved;
  return (
    <div className="grid grid-cols-1 gap-3">
      {!isPublished && <TextChanges label="What changes" from={packs.published.text ?? ''} to={draft.text} />}
      <div aria-live="polite" className="space-y-3">
        {!report && !error && <p className="eyebrow py-3">Checking the game, and playing characters…</p>}
        {problems.length > 0 && (
          <Notice tone="bad" title={`${counted(problems.length, 'problem')} to put right first`}>
            <ProblemLines label="Problems" problems={problems} onLeave={close} />
          </Notice>
        )}
        {sound && (
          <Notice tone="good">
            The game is sound. {counted(report.lives, 'character')} played to the end, under your house rules
            and others.
          </Notice>
        )}
        {warnings.length > 0 && (
          <Notice tone="warn" title="Did you mean this?">
            <ProblemLines label="Warnings" problems={warnings} onLeave={close} />
          </Notice>
        )}
        {unreached.length > 0 && (
          <Notice tone="info" title="What no life reached">
            <p>These may only be rare. They do not stop you from publishing.</p>
            <ProblemLines label="What no life reached" problems={unreached} onLeave={close} />
          </Notice>
        )}
      </div>
      {draft.theirs !== undefined && (
        <Notice tone="warn">
          The game was changed elsewhere. Close this, and choose which text to keep.
        </Notice>
      )}
      <ErrorNotice error={error ?? (isPublished ? null : publish.error) ?? draft.error} />
      {isPublished ? (
        <Button onClick={close}>This text is published</Button>
      ) : (
        sound && (
          <Button
            look="primary"
            busy={publish.isPending || draft.unsaved}
            onClick={() =>
              packs.draft &&
              publish.mutate({ campaignId, draft: packHash(packs.draft) }, { onSuccess: close })
            }
          >
            Publish version {packs.version + 1}
          </Button>
        )
      )}
    </div>
  );
}
