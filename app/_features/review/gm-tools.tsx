import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CharacterNotes } from '../campaign/gm-notes';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender, type CommandSender } from '../character/use-command-sender';
import { CommentsButton } from '../comments/comments-button';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Select } from '../ui/field';
import { Panel } from '../ui/layout';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { AdjustDialog } from './adjust-dialog';
import { AdjustmentList } from './adjustment-list';
import { ApproveRolls } from './approve-rolls';
import { AwardDialog } from './award-dialog';
import { AwardList } from './award-list';
import { MarkDead } from './mark-dead';
import { PhaseChanges } from './phase-changes';
import { Requests } from './requests';
import { RulingForm } from './ruling-form';
import { ImpactPreview } from './impact-preview';
import { SubmissionVerdict } from './submission-verdict';
import { WithdrawApproval } from './withdraw-approval';

interface ToolProps {
  campaign: CampaignView;
  character: CharacterView;
  sender: CommandSender;
}

function Repin({
  campaign: { rulesHash: rules },
  character: { id: characterId, ledger, brought },
  sender,
}: ToolProps): ReactNode {
  return (
    <Notice tone="info">
      <p>
        {brought
          ? 'This character is on other rules than the campaign’s.'
          : 'The campaign’s rules have changed since this character was begun.'}
      </p>
      <Confirm
        trigger={<Button small>Move it to the current rules</Button>}
        title="Move it to the current rules?"
        description="Its rolls keep their faces, and its choices stand wherever they are still legal."
        action="Move it"
        look="primary"
        busy={sender.busy}
        run={() =>
          sender.send((api) => api.review.repin.mutate({ characterId, rules, seen: ledger.length - 1 }))
        }
      >
        <ImpactPreview characterId={characterId} act={{ kind: 'repin', rules }} />
        <CommandNotice sender={sender} />
      </Confirm>
    </Notice>
  );
}

function SetNextRoll({ character: { id, turn }, sender }: ToolProps): ReactNode {
  const roll = turn?.kind === 'roll' ? turn.rolls[0] : undefined;
  return (
    roll && (
      <Modal
        key={roll.step}
        trigger={<Button small>Set the next roll</Button>}
        title={`Set the roll: ${roll.name ?? roll.title}`}
        description="No die is rolled. It is marked as your ruling wherever it shows."
      >
        {(close) => <RulingForm characterId={id} roll={roll} sender={sender} onDone={close} />}
      </Modal>
    )
  );
}

function HandOver({ campaign, character: { id: characterId, ownerId }, sender }: ToolProps): ReactNode {
  const others = campaign.members.filter(({ id }) => id !== ownerId);
  const [chosen, setChosen] = useState<string>();
  const to = (others.find(({ id }) => id === chosen) ?? others[0])?.id;
  return (
    to && (
      <Confirm
        trigger={<Button small>Hand over</Button>}
        title="Hand this character over"
        description="Its new player gets it as it stands, with its name and its whole ledger. The notes and reasons so far stay with their authors and the GMs. If the notes are yours, you can give them to the player afterwards."
        action="Hand it over"
        look="primary"
        busy={sender.busy}
        run={() => sender.send((api) => api.review.handOver.mutate({ characterId, to }))}
      >
        <Select label="To" value={to} onChange={({ target }) => setChosen(target.value)}>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <CommandNotice sender={sender} />
      </Confirm>
    )
  );
}

export function GmTools({ campaign, character }: Omit<ToolProps, 'sender'>): ReactNode {
  const { id: characterId, status, phase, dead, complete, rulesHash } = character;
  const sender = useCommandSender(characterId);
  const props = { campaign, character, sender };
  const active = !character.unaccepted && status !== 'abandoned' && status !== 'retired' && !dead;
  const notes = <CharacterNotes campaign={campaign} characterId={characterId} />;
  const comments = !character.npc && <CommentsButton labelled campaign={campaign} character={character} />;
  if (status === 'abandoned' || campaign.archived)
    return (
      <Panel title="GM’s desk" aside={comments}>
        {notes}
      </Panel>
    );
  return (
    <Panel title="GM’s desk" aside={comments}>
      <Requests character={character} />
      {/* For a player's character, the panel that announces its growth has the verdict too. */}
      {character.npc && phase?.status === 'submitted' && <PhaseChanges phase={phase} />}
      {(!phase || character.npc) && <SubmissionVerdict character={character} />}
      {active && rulesHash !== campaign.rulesHash && <Repin {...props} />}
      <div className="flex flex-wrap gap-2">
        {(status === 'approved' || (status === 'draft' && !dead && campaign.system.topLevel)) && (
          <AwardDialog characterId={characterId} sender={sender} />
        )}
        {(phase ?? character).status === 'draft' && <ApproveRolls character={character} />}
        <SetNextRoll {...props} />
        {active && complete && <AdjustDialog characterId={characterId} sender={sender} />}
        {active && !character.npc && <HandOver {...props} />}
        {status === 'approved' && (!character.npc || character.sealedBefore > 0) && (
          <WithdrawApproval character={character} sender={sender} />
        )}
        {(status === 'approved' || (status === 'retired' && !dead)) && (
          <MarkDead characterId={characterId} sender={sender} />
        )}
        {status === 'retired' && (
          <Button
            small
            busy={sender.busy}
            onClick={() => sender.send((api) => api.review.reinstate.mutate({ characterId }))}
          >
            {dead ? 'Bring back to life' : 'Bring out of retirement'}
          </Button>
        )}
      </div>
      {active && <AwardList character={character} sender={sender} />}
      {active && <AdjustmentList character={character} sender={sender} />}
      <CommandNotice sender={sender} />
      {notes}
    </Panel>
  );
}
