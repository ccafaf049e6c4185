import { useState, type ReactNode } from 'react';
import { editorsInWords } from '../pack/editors';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { download, useWriting } from './context';
import { TextChanges } from './text-changes';

interface QuestionProps {
  to: string;
  action: string;
  busy?: boolean;
  run(): void;
  leave(): void;
}

/** Asks before the whole text is replaced. If the draft changes meanwhile, the GM must look again. */
export function ReplaceQuestion({ to, action, busy, run, leave }: QuestionProps): ReactNode {
  const writing = useWriting();
  const { campaign, packs, draft } = writing;
  const [seen, setSeen] = useState(draft.text);
  const others = packs.editors.text?.filter((member) => member !== campaign.me.id) ?? [];
  const changed = seen !== draft.text && to !== draft.text && !busy;
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextChanges label="What it changes" from={draft.text} to={to} />
      {others.length > 0 && (
        <Notice tone="warn">The draft has unpublished edits by {editorsInWords(campaign, others)}.</Notice>
      )}
      {changed && (
        <Notice tone="warn" urgent title="The draft has changed since you opened this">
          The list above is up to date. Read it before you go on.
        </Notice>
      )}
      <Button look="quiet" onClick={() => download(writing)}>
        Download the present text first
      </Button>
      <Button onClick={leave}>Leave it as it is</Button>
      <Button
        look={changed ? 'plain' : 'danger'}
        busy={busy}
        onClick={() => (changed ? setSeen(draft.text) : run())}
      >
        {changed ? 'I have read it again' : action}
      </Button>
    </div>
  );
}
