import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RollLine } from '@/lib/engine/view/log';
import type { CharacterView } from '@/server/services/character-views';
import { CommandNotice } from '../_character/command-notice';
import { RollCard } from '../_character/roll-card';
import { useCommander } from '../_character/use-character';
import { Button } from '../_ui/button';
import { Modal } from '../_ui/modal';
import { ReasonForm } from './reason-form';

/** The GM's buttons on a roll, for as long as it can take a verdict. */
export function RollVerdict({ character, line }: { character: CharacterView; line: RollLine }): ReactNode {
  const commander = useCommander(character.id);
  const { status } = character;
  const roll = { characterId: character.id, target: line.seq };
  const open = line.fate !== 'rejected' && (status === 'draft' || status === 'submitted');
  const stakes = `The player rolls this step again. Every later roll and choice is kept wherever it still fits.${
    status === 'submitted' ? ' The character goes back to being a draft.' : ''
  }`;
  const reject = (
    <Button small look="quiet">
      <X /> Reject
    </Button>
  );
  return (
    <>
      {open && (
        <div className="ml-auto flex gap-1">
          {!line.approved && (
            <Button
              small
              busy={commander.busy}
              onClick={() => commander.send((api) => api.review.approveRoll.mutate(roll))}
            >
              <Check /> Approve
            </Button>
          )}
          <Modal trigger={reject} title="Reject this roll?" description={stakes}>
            {(close) => (
              <div className="space-y-4">
                <RollCard line={line} />
                <ReasonForm
                  draftKey={`reason:${character.id}:${line.seq}`}
                  label="Reason, for the player"
                  action="Reject the roll"
                  commander={commander}
                  give={(reason) =>
                    commander.send((api) => api.review.rejectRoll.mutate({ ...roll, reason }))
                  }
                  onDone={close}
                />
              </div>
            )}
          </Modal>
        </div>
      )}
      <div className="basis-full empty:hidden">
        <CommandNotice commander={commander} />
      </div>
    </>
  );
}
