import clsx from 'clsx';
import { FlaskConical, Undo2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { MOST_PROBLEMS } from '@/lib/packs/inspect';
import { counted } from '@/lib/words';
import { messageOf } from '../client/api';
import { labPath } from '../house-rules/lab-link';
import { Button, ButtonLink } from '../ui/button';
import { Modal } from '../ui/modal';
import { ErrorNotice, Notice } from '../ui/notice';
import { toStatus, useKeptFocus } from '../ui/use-kept-focus';
import { Changes } from './changes';
import { Overwrite } from './overwrite';
import { PlaceLink } from './place';
import { PublishForm } from './publish-form';
import { useEditor } from './use-editing';

/** Shows a table that another GM or device saved while this one was editing it, one table at a time. */
function ConflictNotice(): ReactNode {
  const { workbook, draft } = useEditor();
  const [[id, theirs] = []] = Object.entries(draft.conflicts);
  if (!id || !theirs) return null;
  return (
    <Notice tone="warn" urgent title={`${workbook.titleOf(id)}: changed elsewhere while you were editing`}>
      <p>Keeping yours would do this to the saved one:</p>
      <Changes
        label="How yours differs from theirs"
        from={{ ...workbook.tables, [id]: theirs }}
        to={workbook.tables}
      />
      <div className="flex flex-wrap gap-2">
        <Button small onClick={() => draft.resolve(id, 'theirs')}>
          Use the saved one
        </Button>
        <Button small onClick={() => draft.resolve(id, 'mine')}>
          Keep mine
        </Button>
      </div>
    </Notice>
  );
}

/** A sticky bar that shows whether the GM's edits are saved. */
export function DraftBar(): ReactNode {
  const { campaign, packs, draft, problems, undo, undoError } = useEditor();
  const bar = useRef<HTMLElement>(null);
  useKeptFocus(bar, toStatus);
  const drafting = draft.unsaved || packs.draft !== null;
  const stuck = draft.error ?? Object.keys(draft.conflicts).length > 0;
  const inPlay =
    packs.version > 0 ? `Version ${packs.version} is published` : 'The built-in tables are in play';
  const [first] = problems;
  const { id: campaignId, system, houseRules } = campaign;
  const lab = labPath({ system, campaignId }, [
    { houseRules, pack: 'published' },
    { houseRules, pack: 'draft' },
  ]);
  return (
    <section
      ref={bar}
      aria-label="Draft"
      className={clsx(
        'space-y-2 rounded-lg border bg-panel p-2 pl-3',
        drafting || undo || packs.version > 0 ? 'sticky bottom-2 z-10 border-edge shadow-lg' : 'border-line',
      )}
    >
      <ConflictNotice />
      {draft.error && (
        <Notice tone="bad" urgent title="Your latest edits are only in this browser">
          <p>{messageOf(draft.error)}</p>
          <div className="flex flex-wrap gap-2">
            <Button small onClick={draft.retry}>
              Try again
            </Button>
            <Overwrite
              trigger={<Button small>Drop them</Button>}
              title="Drop your latest edits?"
              description="The draft goes back to what the server has."
              action="Drop them"
              edit={(workbook) => workbook.with([], (packs.draft ?? packs.published).tables)}
            />
          </div>
        </Notice>
      )}
      <ErrorNotice error={undoError} />
      <div className="flex items-center gap-2">
        <div className="mr-auto flex min-h-9 min-w-0 flex-wrap items-center gap-x-3 text-sm">
          <span role="status" tabIndex={-1}>
            {stuck ? 'Not saved' : draft.unsaved ? 'Saving…' : drafting ? 'Draft saved' : inPlay}
          </span>
          {first && (
            <PlaceLink
              to={first.path}
              className="inline-flex min-h-6 items-center text-bad underline underline-offset-2"
            >
              {problems.length === MOST_PROBLEMS ? 'Many problems' : counted(problems.length, 'problem')}
            </PlaceLink>
          )}
        </div>
        {undo && (
          <Button small look="quiet" onClick={undo}>
            <Undo2 /> <span className="max-sm:sr-only">Undo</span>
          </Button>
        )}
        {packs.draft && !draft.unsaved && !first && (
          <ButtonLink href={lab} small look="quiet" className="shrink-0">
            <FlaskConical /> <span className="max-sm:sr-only">Try it in the lab</span>
          </ButtonLink>
        )}
        {drafting && (
          <Modal
            wide
            trigger={
              <Button small look="primary" className="shrink-0">
                Check and publish
              </Button>
            }
            title="Publish the draft"
            description="New characters will use these tables. Those already begun keep theirs, unless you move them to the campaign’s current rules."
          >
            {(close) => <PublishForm close={close} />}
          </Modal>
        )}
      </div>
    </section>
  );
}
