import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { ReasonForm } from './reason-form';

export function SubmissionVerdict({
  character: { id, submission, log, ledger },
}: {
  character: CharacterView;
}): ReactNode {
  const sender = useCommandSender(id);
  if (submission === undefined) return <CommandNotice sender={sender} />;
  const verdict = { characterId: id, target: submission };
  const foreseen = log.filter((line) => line.kind === 'answer' && line.fate === 'standing' && line.foreseen);
  return (
    <>
      {foreseen.length > 0 && (
        <Notice tone="warn">
          The player made {counted(foreseen.length, 'choice')} knowing a kept roll that came later:{' '}
          {foreseen.map(({ seq }) => `#${seq}`).join(', ')} in the ledger.
        </Notice>
      )}
      <CommandNotice sender={sender} />
      <div className="flex flex-wrap gap-3 *:grow sm:*:grow-0">
        <Button
          look="primary"
          data-key="a"
          busy={sender.busy}
          onClick={() =>
            sender.send((api) => api.review.approve.mutate({ ...verdict, seen: ledger.length - 1 }))
          }
        >
          <Check /> Approve character
        </Button>
        <Modal
          trigger={<Button data-key="r">Return with a note</Button>}
          title="Return this character"
          description="The player can change its name and notes and submit again, or start over. Its rolls and choices stand, unless you reject or reopen them in the ledger."
        >
          {(close) => (
            <ReasonForm
              draftKey={`reason:${id}:${submission}`}
              label="Note, for the player"
              action="Return the character"
              sender={sender}
              give={(reason) => sender.send((api) => api.review.return.mutate({ ...verdict, reason }))}
              onDone={close}
            />
          )}
        </Modal>
      </div>
    </>
  );
}
