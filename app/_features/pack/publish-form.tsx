import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { checkPackPausing } from '@/lib/packs/check';
import { packHash } from '@/lib/engine/hashes';
import { MOST_PROBLEMS } from '@/lib/packs/inspect';
import { counted } from '@/lib/words';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { ErrorNotice, Notice } from '../ui/notice';
import { Changes } from './changes';
import { ProblemList } from './findings';
import { useEditor } from './use-editing';

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export function PublishForm({ close }: { close(): void }): ReactNode {
  const { campaign, system, packs, draft } = useEditor();
  const { id: campaignId, houseRules } = campaign;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const hash = packHash(draft.pack);
  const { data: report } = useQuery({
    queryKey: ['pack check', hash, houseRules],
    queryFn: () => checkPackPausing(system, draft.pack, houseRules, breathe),
    staleTime: 'static',
  });
  const publish = useMutation(
    trpc.pack.publish.mutationOptions({
      onSuccess(published) {
        queries.setQueryData(trpc.pack.get.queryKey({ campaignId }), published);
        close();
      },
    }),
  );
  const { problems = [], warnings = [] } = report ?? {};
  const sound = report && problems.length === 0;
  return (
    <div className="grid grid-cols-1 gap-3">
      <Changes label="What changes" from={packs.published.tables} to={draft.pack.tables} />
      <div aria-live="polite" className="space-y-3">
        {!report && <p className="eyebrow py-3">Checking the tables, and playing characters…</p>}
        {problems.length > 0 && (
          <Notice
            tone="bad"
            title={`${problems.length === MOST_PROBLEMS ? 'At least ' : ''}${counted(problems.length, 'problem')} to put right first`}
          >
            <ProblemList problems={problems} onLeave={close} />
          </Notice>
        )}
        {warnings.length > 0 && (
          <Notice tone="warn" title="Did you mean this?">
            <ProblemList problems={warnings} onLeave={close} />
          </Notice>
        )}
        {sound && (
          <Notice tone="good">
            The tables are sound. {counted(report.lives, 'character')} were played to the end, under your
            house rules and each preset.
          </Notice>
        )}
      </div>
      <ErrorNotice error={publish.error ?? draft.error} />
      {sound && (
        <Button
          look="primary"
          busy={publish.isPending || draft.unsaved}
          onClick={() => publish.mutate({ campaignId, draft: hash })}
        >
          Publish version {packs.version + 1}
        </Button>
      )}
    </div>
  );
}
