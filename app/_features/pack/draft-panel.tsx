import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Trash2, Undo2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { allOf } from '@/lib/words';
import type { Packs } from '@/server/features/packs/packs';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { toStatus, useKeptFocus } from '../ui/use-kept-focus';
import { changedTables, editorsInWords } from './editors';
import { OverwriteQuestion } from './overwrite';
import { useEditor } from './use-editing';

/** Takes a reply as the campaign's packs, and reads them again after an error. */
export function useReply(campaignId: string): { onSuccess(packs: Packs): void; onError(): Promise<void> } {
  const queries = useQueryClient();
  const queryKey = useTRPC().pack.get.queryKey({ campaignId });
  return {
    onSuccess: (packs) => void queries.setQueryData(queryKey, packs),
    onError: () => queries.invalidateQueries({ queryKey }),
  };
}

function DiscardForm({ close }: { close(): void }): ReactNode {
  const { campaign, packs, draft } = useEditor();
  const discard = useMutation(useTRPC().pack.discard.mutationOptions(useReply(campaign.id)));
  return (
    <div className="space-y-3">
      <ErrorNotice error={discard.error ?? draft.error} />
      <OverwriteQuestion
        to={packs.published.tables}
        action="Discard it"
        busy={discard.isPending || draft.unsaved}
        run={(seen) => discard.mutate({ campaignId: campaign.id, draft: seen }, { onSuccess: close })}
        leave={close}
      />
    </div>
  );
}

/** Shows who has edited the draft. Discard is here to keep it far from the Publish button. */
export function DraftPanel(): ReactNode {
  const { campaign, packs, workbook } = useEditor();
  const { draft, discarded, published } = packs;
  const restore = useMutation(useTRPC().pack.restore.mutationOptions(useReply(campaign.id)));
  const region = useRef<HTMLDivElement>(null);
  useKeptFocus(region, toStatus);
  const inWords = (tables: readonly string[], editors: Packs['editors']): string =>
    allOf(
      tables.map((id) => {
        const by = editorsInWords(campaign, editors[id] ?? []);
        return `${workbook.titleOf(id)}${by && ` (${by})`}`;
      }),
    );
  const lost = discarded && inWords(Object.keys(discarded.editors), discarded.editors);
  return (
    <div ref={region} className="empty:hidden">
      {(draft ?? discarded) && (
        <Panel title="Unpublished edits">
          <div role="status" tabIndex={-1} className="space-y-2 text-sm outline-none">
            {draft && (
              <p>
                The draft changes {inWords(changedTables(draft.tables, published.tables), packs.editors)}.
              </p>
            )}
            {discarded && (
              <p className="text-dim">
                {discarded.by === campaign.me.id ? 'You' : memberName(campaign, discarded.by)} discarded a
                draft
                {lost && ` that changed ${lost}`}. It is kept until tables are next published.
              </p>
            )}
          </div>
          <ErrorNotice error={restore.error} />
          <div className="flex flex-wrap gap-2">
            {discarded && (
              <Button
                small
                busy={restore.isPending}
                onClick={() => restore.mutate({ campaignId: campaign.id, draft: discarded.hash })}
              >
                <Undo2 /> Undo the discard
              </Button>
            )}
            {draft && (
              <Modal
                trigger={
                  <Button small>
                    <Trash2 /> Discard the draft
                  </Button>
                }
                title="Discard the draft?"
                description={`Every GM’s unpublished edits go. Any GM can undo this until tables are next published.${discarded ? ' The draft that was discarded earlier is then gone for good.' : ''}`}
              >
                {(close) => <DiscardForm close={close} />}
              </Modal>
            )}
          </div>
        </Panel>
      )}
    </div>
  );
}
