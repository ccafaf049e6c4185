import { useMemo, useState, type ReactNode } from 'react';
import type { Pack } from '@/lib/engine/pack';
import type { Workbook } from '@/lib/packs/workbook';
import { packHash } from '@/lib/engine/hashes';
import { allOf } from '@/lib/words';
import { Button } from '../ui/button';
import { Modal, type Trigger } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Changes } from './changes';
import { changedTables, editorsInWords } from './editors';
import { useEditor } from './use-editing';

// Any action that replaces more than one row of the draft is confirmed here first.

interface QuestionProps {
  /** The draft's tables afterwards. */
  to: Pack['tables'];
  /** Names the list of changes. */
  label?: string;
  action: string;
  busy?: boolean;
  /** Receives the hash of the draft that the GM reviewed. */
  run(seen: string): void;
  leave(): void;
}

/** Shows what would change and who wrote it. If the draft changes meanwhile, the GM must review it again. */
export function OverwriteQuestion({
  to,
  label = 'What it changes',
  action,
  busy,
  run,
  leave,
}: QuestionProps): ReactNode {
  const { campaign, packs, draft, workbook } = useEditor();
  const hash = packHash(draft.pack);
  const [seen, setSeen] = useState(hash);
  const theirs = changedTables(workbook.tables, to).flatMap((id) => {
    const others = packs.editors[id]?.filter((member) => member !== campaign.me.id) ?? [];
    return others.length > 0 ? `${workbook.titleOf(id)} (${editorsInWords(campaign, others)})` : [];
  });
  const changed = seen !== hash && !busy;
  return (
    <div className="grid grid-cols-1 gap-3">
      <Changes label={label} from={workbook.tables} to={to} />
      {theirs.length > 0 && <Notice tone="warn">Other GMs have unpublished edits in {allOf(theirs)}.</Notice>}
      {changed && (
        <Notice tone="warn" urgent title="The draft has changed since you opened this">
          The list above is up to date. Read it before you go on.
        </Notice>
      )}
      <Button onClick={leave}>Leave it as it is</Button>
      <Button
        look={changed ? 'plain' : 'danger'}
        busy={busy}
        onClick={() => (changed ? setSeen(hash) : run(seen))}
      >
        {changed ? 'I have read it again' : action}
      </Button>
    </div>
  );
}

interface OverwriteProps {
  trigger: Trigger;
  title: string;
  description: string;
  action: string;
  /** Called only while the question is open. */
  edit(workbook: Workbook): Workbook;
  onDone?(): void;
}

function Asked({ edit, action, onDone, close }: OverwriteProps & { close(): void }): ReactNode {
  const { workbook, apply } = useEditor();
  const edited = useMemo(() => edit(workbook), [edit, workbook]);
  function run(): void {
    apply(edited);
    close();
    onDone?.();
  }
  return <OverwriteQuestion to={edited.tables} action={action} run={run} leave={close} />;
}

/** An edit that asks for confirmation. */
export function Overwrite(props: OverwriteProps): ReactNode {
  const { trigger, title, description } = props;
  return (
    <Modal trigger={trigger} title={title} description={`${description} Undo takes it back.`}>
      {(close) => <Asked {...props} close={close} />}
    </Modal>
  );
}
