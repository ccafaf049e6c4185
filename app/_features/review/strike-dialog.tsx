import { useState, type ReactNode } from 'react';
import type { AnswerLine, RollLine } from '@/lib/views/log';
import { EntryCard } from '../character/entry-card';
import type { CommandSender } from '../character/use-command-sender';
import { OptionCard } from '../ui/field';
import { Modal, type Trigger } from '../ui/modal';
import { ReasonForm } from './reason-form';
import { RulingForm } from './ruling-form';
import { ImpactPreview } from './impact-preview';

const WAYS = {
  'reject-roll': {
    label: 'Keep the rest of the life',
    hint: 'The player rolls this step again, and nothing else.',
    action: 'Reject the roll',
    grant: 'Grant the reroll',
  },
  rewind: {
    label: 'Send the character back',
    hint: 'Every later roll and choice is void too, and any adjustment.',
    action: 'Reject it and send back',
    grant: 'Grant it and send back',
  },
  'set-roll': { label: 'Set the result yourself', hint: 'It is marked as your ruling.' },
};

interface StrikeProps {
  characterId: string;
  line: RollLine | AnswerLine;
  sender: CommandSender;
  /** Whether the player asked for it. */
  asked?: boolean;
}

function StrikeForm({
  characterId,
  line,
  sender,
  asked,
  onDone,
}: StrikeProps & { onDone(): void }): ReactNode {
  const [way, setWay] = useState<keyof typeof WAYS>('reject-roll');
  const kind = line.kind === 'answer' ? 'reopen' : way;
  const target = line.seq;
  const head = (
    <>
      <EntryCard line={line} />
      {line.kind === 'roll' && line.fate === 'standing' && (
        <div role="radiogroup" aria-label="What happens next" className="grid gap-1.5">
          {(['reject-roll', 'rewind', 'set-roll'] as const).map((id) => (
            <OptionCard
              key={id}
              name="way"
              className="py-2"
              label={WAYS[id].label}
              hint={WAYS[id].hint}
              checked={id === way}
              onChange={() => setWay(id)}
            />
          ))}
        </div>
      )}
    </>
  );

  function form(): ReactNode {
    if (kind === 'set-roll') {
      return (
        line.kind === 'roll' && (
          <RulingForm characterId={characterId} roll={line} target={target} sender={sender} onDone={onDone} />
        )
      );
    }
    const procedure = kind === 'reject-roll' ? 'rejectRoll' : kind;
    return (
      <ReasonForm
        draftKey={`reason:${characterId}:${target}`}
        initial={asked ? 'As you asked.' : undefined}
        look={asked ? 'primary' : undefined}
        action={kind === 'reopen' ? 'Reopen the choice' : WAYS[kind][asked ? 'grant' : 'action']}
        sender={sender}
        give={(reason) => sender.send((api) => api.review[procedure].mutate({ characterId, target, reason }))}
        onDone={onDone}
      >
        <ImpactPreview characterId={characterId} act={{ kind, target }} />
      </ReasonForm>
    );
  }

  return (
    <div className="space-y-4">
      {head}
      {form()}
    </div>
  );
}

/** Rejects or overrules a roll, or reopens a choice. */
export function StrikeDialog({ trigger, ...props }: StrikeProps & { trigger: Trigger }): ReactNode {
  const isRoll = props.line.kind === 'roll';
  return (
    <Modal
      trigger={trigger}
      title={isRoll ? (props.asked ? 'Grant this reroll?' : 'Reject this roll?') : 'Reopen this choice?'}
      description={`It stays in the ledger, struck out, with your reason.${isRoll ? '' : ' The player chooses again, and the rest of the life is kept.'}`}
    >
      {(close) => <StrikeForm {...props} onDone={close} />}
    </Modal>
  );
}
