import { FlaskConical } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { counted } from '@/lib/words';
import { isUnanswered, messageOf } from '../client/api';
import { labPath } from '../house-rules/lab-link';
import { Button, ButtonLink } from '../ui/button';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { toStatus, useKeptFocus } from '../ui/use-kept-focus';
import { download, useWriting } from './context';
import { PublishForm } from './publish-form';
import { ReplaceQuestion } from './replace';
import { TextChanges } from './text-changes';

function Conflict({ theirs }: { theirs: string }): ReactNode {
  const writing = useWriting();
  const { draft } = writing;
  return (
    <Notice tone="warn" urgent title="The game was changed elsewhere while you were editing">
      <p>Keeping yours would do this to the saved one:</p>
      <TextChanges label="How yours differs from theirs" from={theirs} to={draft.text} />
      <div className="flex flex-wrap gap-2">
        <Button small onClick={draft.dropMine}>
          Use the saved one
        </Button>
        <Button small onClick={draft.keepMine}>
          Keep mine
        </Button>
        <Button small look="quiet" onClick={() => download(writing)}>
          Download mine
        </Button>
      </div>
    </Notice>
  );
}

function Unsaved({ error }: { error: { message: string } }): ReactNode {
  const writing = useWriting();
  const { draft, packs } = writing;
  return (
    <Notice
      tone="bad"
      urgent
      title={`Your latest edits are only ${draft.kept ? 'in this browser' : 'on this page'}`}
    >
      <p>
        {draft.retry && isUnanswered(error)
          ? 'The server could not be reached. They will be saved as soon as it can be.'
          : messageOf(error)}
      </p>
      <div className="flex flex-wrap gap-2">
        {draft.retry && (
          <Button small onClick={draft.retry}>
            Try again
          </Button>
        )}
        <Button small onClick={() => download(writing)}>
          Download them
        </Button>
        <Modal
          trigger={<Button small>Drop them</Button>}
          title="Drop your latest edits?"
          description="The draft goes back to what the server has."
        >
          {(close) => (
            <ReplaceQuestion
              to={(packs.draft ?? packs.published).text ?? ''}
              action="Drop them"
              run={draft.dropMine}
              leave={close}
            />
          )}
        </Modal>
      </div>
    </Notice>
  );
}

/** A sticky bar, which shows beside its children whether the text is saved, and whether it has mistakes. */
export function SaveBar({ children }: { children: ReactNode }): ReactNode {
  const { campaign, packs, draft, reading, goTo } = useWriting();
  const bar = useRef<HTMLElement>(null);
  useKeptFocus(bar, toStatus);
  const drafting = draft.unsaved || packs.draft !== null;
  const stuck = draft.error ?? draft.theirs !== undefined;
  const [first] = reading.problems;
  const { id: campaignId, system, houseRules } = campaign;
  const lab = labPath({ system, campaignId }, [
    { houseRules, pack: 'published' },
    { houseRules, pack: 'draft' },
  ]);
  return (
    <section
      ref={bar}
      aria-label="Draft"
      data-covers
      className="z-20! space-y-2 rounded-lg border border-line bg-panel p-2 shadow-sm"
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {children}
        <div className="flex min-h-9 min-w-0 flex-1 flex-wrap pl-1 items-center gap-x-3 text-sm">
          <span role="status" tabIndex={-1}>
            {stuck
              ? 'Not saved'
              : draft.unsaved
                ? 'Saving…'
                : drafting
                  ? 'Draft saved'
                  : `Version ${packs.version} is published`}
          </span>
          <span aria-live="polite">
            {first && (
              <button
                type="button"
                className="min-h-6 text-bad underline underline-offset-2"
                onClick={() => goTo(first.line)}
              >
                {counted(reading.problems.length, 'mistake')}
              </button>
            )}
          </span>
        </div>
        {packs.draft && !draft.unsaved && !first && (
          <ButtonLink href={lab} small look="quiet" className="shrink-0">
            <FlaskConical /> <span className="max-sm:sr-only">Try it in the lab</span>
          </ButtonLink>
        )}
        <Modal
          wide
          trigger={
            <Button
              small
              look={drafting ? 'primary' : 'plain'}
              className="shrink-0"
              disabled={campaign.archived}
            >
              {drafting ? 'Check and publish' : 'Check it'}
            </Button>
          }
          title={drafting ? 'Publish the draft' : 'Check the game'}
          description="New characters use the published game. Those already begun keep theirs, unless you move them to the campaign’s current rules."
        >
          {(close) => <PublishForm close={close} />}
        </Modal>
      </div>
      {draft.theirs !== undefined && <Conflict theirs={draft.theirs} />}
      {draft.error && <Unsaved error={draft.error} />}
    </section>
  );
}
