import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnswerLine, RollLine } from '@/lib/engine/view/log';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { CommandNotice } from '../_character/command-notice';
import { EntryCard } from '../_character/entry-card';
import { useCommander, type Commander } from '../_character/use-character';
import { Badge } from '../_ui/badge';
import { Button } from '../_ui/button';
import { Modal } from '../_ui/modal';
import { ReasonForm } from './reason-form';
import { StrikeDialog } from './strike-dialog';

interface ActionProps {
  character: CharacterView;
  line: RollLine | AnswerLine;
  commander: Commander;
}

function Verdicts({ character: { id, waiting }, line, commander }: ActionProps): ReactNode {
  const approve = (): Promise<boolean> =>
    commander.send((api) => api.review.approveRoll.mutate({ characterId: id, target: line.seq }));
  const strike = (
    <Button small look="quiet" data-key="r">
      {line.kind === 'roll' ? (
        <>
          <X /> Reject
        </>
      ) : (
        'Reopen'
      )}
    </Button>
  );
  return (
    <>
      {waiting.includes(line.seq) && (
        <Button small data-key="a" busy={commander.busy} onClick={approve}>
          <Check /> Approve
        </Button>
      )}
      <StrikeDialog trigger={strike} characterId={id} line={line} commander={commander} />
    </>
  );
}

function Ask({ character: { id, log, requests }, line, commander }: ActionProps): ReactNode {
  const target = line.seq;
  if (log.some((each) => each.kind === 'request' && each.target === target && requests.includes(each.seq))) {
    return <Badge tone="warn">you have asked</Badge>;
  }
  const what = line.kind === 'roll' ? 'Ask for a reroll' : 'Ask to change';
  return (
    <Modal
      trigger={
        <Button small look="quiet">
          {what}
        </Button>
      }
      title={what}
      description="Your GM will find it in their inbox. You can go on meanwhile."
    >
      {(close) => (
        <ReasonForm
          draftKey={`request:${id}:${target}`}
          label="Reason, for your GM"
          action="Send the request"
          look="primary"
          commander={commander}
          give={(reason) =>
            commander.send((api) => api.character.request.mutate({ characterId: id, target, reason }))
          }
          onDone={close}
        >
          <EntryCard line={line} />
        </ReasonForm>
      )}
    </Modal>
  );
}

/** The GM's or the player's buttons on a roll or a choice, for as long as it stands and the character is under review. */
export function EntryActions({
  campaign,
  character,
  line,
}: Omit<ActionProps, 'commander'> & { campaign: CampaignView }): ReactNode {
  const commander = useCommander(character.id);
  const { status, ownerId } = character;
  const open =
    !campaign.archived &&
    ['standing', 'kept', 'dormant'].includes(line.fate) &&
    (status === 'draft' || status === 'submitted');
  const Buttons = campaign.me.role === 'gm' ? Verdicts : campaign.me.id === ownerId && Ask;
  return (
    <>
      {open && Buttons && (
        <div className="ml-auto flex gap-1">
          <Buttons character={character} line={line} commander={commander} />
        </div>
      )}
      <div className="basis-full empty:hidden">
        <CommandNotice commander={commander} />
      </div>
    </>
  );
}
