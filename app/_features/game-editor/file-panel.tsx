import { useMutation } from '@tanstack/react-query';
import { Download, Trash2, Undo2, Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { packHash } from '@/lib/engine/hashes';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { useReply } from '../pack/draft-panel';
import { editorsInWords } from '../pack/editors';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { toStatus, useKeptFocus } from '../ui/use-kept-focus';
import { download, useWriting } from './context';
import { LoadForm } from './load-form';
import { ReplaceQuestion } from './replace';

function DiscardForm({ close }: { close(): void }): ReactNode {
  const { campaign, packs, draft } = useWriting();
  const discard = useMutation(useTRPC().pack.discard.mutationOptions(useReply(campaign.id)));
  const run = (): void =>
    discard.mutate(
      { campaignId: campaign.id, draft: packHash(packs.draft ?? packs.published) },
      { onSuccess: close },
    );
  return (
    <div className="space-y-3">
      <ErrorNotice error={discard.error ?? draft.error} />
      <ReplaceQuestion
        to={packs.published.text ?? ''}
        action="Discard it"
        busy={discard.isPending || draft.unsaved}
        run={run}
        leave={close}
      />
    </div>
  );
}

/** What can be done with the file as a whole. */
export function FilePanel(): ReactNode {
  const writing = useWriting();
  const { campaign, packs, draft } = writing;
  const { discarded, editors } = packs;
  const restore = useMutation(useTRPC().pack.restore.mutationOptions(useReply(campaign.id)));
  const region = useRef<HTMLElement>(null);
  useKeptFocus(region, toStatus);
  return (
    <section ref={region} aria-label="The file" className="space-y-2">
      <div className="flex flex-wrap gap-2">
        <Button small onClick={() => download(writing)}>
          <Download /> Download the file
        </Button>
        <fieldset disabled={campaign.archived} className="contents">
          <Modal
            trigger={
              <Button small>
                <Upload /> Load another
              </Button>
            }
            title="Load another game"
            description="It takes the place of your draft. The published game stays until you publish."
          >
            {(close) => <LoadForm close={close} />}
          </Modal>
          {packs.draft && (
            <Modal
              trigger={
                <Button small>
                  <Trash2 /> Discard the draft
                </Button>
              }
              title="Discard the draft?"
              description={`Every GM’s unpublished edits go. Any GM can undo this until the game is next published.${discarded ? ' The draft that was discarded earlier is then gone for good.' : ''}`}
            >
              {(close) => <DiscardForm close={close} />}
            </Modal>
          )}
          {discarded && (
            <Button
              small
              busy={restore.isPending || draft.unsaved}
              onClick={() => restore.mutate({ campaignId: campaign.id, draft: discarded.hash })}
            >
              <Undo2 /> Undo the discard
            </Button>
          )}
        </fieldset>
      </div>
      <p role="status" tabIndex={-1} className="text-sm text-dim outline-none">
        {editors.text?.length ? `The draft has edits by ${editorsInWords(campaign, editors.text)}. ` : ''}
        {discarded &&
          `${discarded.by === campaign.me.id ? 'You' : memberName(campaign, discarded.by)} discarded a draft. It is kept until the game is next published.`}
      </p>
      <ErrorNotice error={restore.error} />
      <p className="text-xs text-dim">
        Muster comes with a tutorial, docs/own-game.md, and a reference, docs/game-file.md.
      </p>
    </section>
  );
}
