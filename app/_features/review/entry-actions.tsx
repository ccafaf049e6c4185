import { Check, X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { isElsewhere } from '@/lib/views/elsewhere';
import type { AnswerLine, RollLine } from '@/lib/views/log';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender, type CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { RequestButton } from './request-button';
import { StrikeDialog } from './strike-dialog';

interface ActionProps {
  character: CharacterView;
  line: RollLine | AnswerLine;
  sender: CommandSender;
}

function Verdicts({ character: { id, waiting, log, requests }, line, sender }: ActionProps): ReactNode {
  function approve({ currentTarget }: MouseEvent): void {
    // Move the focus first, since this button is about to be removed.
    const item = currentTarget.closest('li');
    if (item) Object.assign(item, { tabIndex: -1 }).focus({ preventScroll: true });
    void sender.send((api) => api.review.approveRoll.mutate({ characterId: id, target: line.seq }));
  }
  const asked = log.some(
    (each) => each.kind === 'request' && each.target === line.seq && requests.includes(each.seq),
  );
  const strike = (
    <Button small look="quiet" data-key="r">
      {line.kind === 'answer' ? (
        'Reopen'
      ) : asked ? (
        'Grant a reroll'
      ) : (
        <>
          <X /> Reject
        </>
      )}
    </Button>
  );
  return (
    <>
      {waiting.includes(line.seq) && (
        <Button small data-key="a" busy={sender.busy} onClick={approve}>
          <Check /> Approve
        </Button>
      )}
      <StrikeDialog trigger={strike} characterId={id} line={line} sender={sender} asked={asked} />
    </>
  );
}

/** The GM's or the player's buttons on a roll or a choice, for as long as it stands and is under review. */
export function EntryActions({
  campaign,
  character,
  line,
}: Omit<ActionProps, 'sender'> & { campaign: CampaignView }): ReactNode {
  const sender = useCommandSender(character.id);
  const { ownerId, sealedBefore } = character;
  const { status } = character.phase ?? character;
  const open =
    !campaign.archived &&
    line.seq >= sealedBefore &&
    !isElsewhere(line) &&
    ['standing', 'kept', 'dormant'].includes(line.fate) &&
    (status === 'draft' || status === 'submitted');
  const buttons =
    campaign.me.role === 'gm' ? (
      <Verdicts character={character} line={line} sender={sender} />
    ) : (
      campaign.me.id === ownerId && <RequestButton character={character} lines={[line]} />
    );
  return (
    <>
      {open && buttons && <div className="ml-auto flex gap-1">{buttons}</div>}
      <div className="basis-full empty:hidden">
        <CommandNotice sender={sender} />
      </div>
    </>
  );
}
