import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { isElsewhere } from '@/lib/views/elsewhere';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { ReasonForm } from './reason-form';

const WORDS = {
  submitted: {
    yes: 'Approve character',
    no: 'Return with a note',
    title: 'Return this character',
    description:
      'The player can change its name and notes and submit again, or start over. Its rolls and choices stand, unless you reject or reopen them in the ledger.',
    label: 'Note, for the player',
    action: 'Return the character',
  },
  growth: {
    yes: 'Approve growth',
    no: 'Return with a note',
    title: 'Return this growth',
    description:
      'The player can submit it again. Its rolls and choices stand, unless you reject or reopen them in the ledger.',
    label: 'Note, for the player',
    action: 'Return the growth',
  },
  brought: {
    yes: 'Accept character',
    no: 'Refuse with a reason',
    title: 'Refuse this character',
    description:
      'This copy is set aside for good, and stays on the record as one of its player’s attempts. The original is not changed.',
    label: 'Reason, for the player',
    action: 'Refuse the character',
  },
};

export function SubmissionVerdict({
  character: { id, submission, log, ledger, unaccepted, phase, sealedBefore },
}: {
  character: CharacterView;
}): ReactNode {
  const sender = useCommandSender(id);
  if (submission === undefined) return <CommandNotice sender={sender} />;
  const verdict = { characterId: id, target: submission };
  const words = WORDS[unaccepted ? 'brought' : phase ? 'growth' : 'submitted'];
  const foreseen = log
    .slice(sealedBefore)
    .filter(
      (line) => !isElsewhere(line) && line.kind === 'answer' && line.fate === 'standing' && line.foreseen,
    );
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
          <Check /> {words.yes}
        </Button>
        <Modal
          trigger={<Button data-key="r">{words.no}</Button>}
          title={words.title}
          description={words.description}
        >
          {(close) => (
            <ReasonForm
              draftKey={`reason:${id}:${submission}`}
              label={words.label}
              action={words.action}
              sender={sender}
              give={(reason) =>
                sender.send((api) =>
                  api.review[unaccepted ? 'refuse' : 'return'].mutate({ ...verdict, reason }),
                )
              }
              onDone={close}
            />
          )}
        </Modal>
      </div>
    </>
  );
}
