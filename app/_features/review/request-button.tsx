import { MessageSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnswerLine, RollLine } from '@/lib/views/log';
import type { CharacterView } from '@/server/features/character/character-views';
import { EntryCard } from '../character/entry-card';
import { useCommandSender } from '../character/use-command-sender';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { Modal } from '../ui/modal';
import { ReasonForm } from './reason-form';

interface RequestButtonProps {
  character: CharacterView;
  /** A choice, a roll, or the rolls of a batch, of which the player picks one. */
  lines: readonly (RollLine | AnswerLine)[];
}

function RequestForm({
  character: { id: characterId },
  lines,
  onDone,
}: RequestButtonProps & { onDone(): void }): ReactNode {
  const sender = useCommandSender(characterId);
  const [picked, setPicked] = useState<number>();
  const [first] = lines;
  const line = lines.find(({ seq }) => seq === picked) ?? first;
  if (!first || !line) return null;
  return (
    <ReasonForm
      draftKey={`request:${characterId}:${first.seq}`}
      label="Reason, for your GM"
      action="Send the request"
      look="primary"
      sender={sender}
      give={(reason) =>
        sender.send((api) => api.character.request.mutate({ characterId, target: line.seq, reason }))
      }
      onDone={onDone}
    >
      {lines.length > 1 && (
        <Select
          label="Which roll"
          value={line.seq}
          onChange={({ target }) => setPicked(Number(target.value))}
        >
          {lines.map(({ seq, title, outcome }, index) => (
            <option key={seq} value={seq}>
              {index + 1}. {title} · {outcome}
            </option>
          ))}
        </Select>
      )}
      <EntryCard line={line} />
    </ReasonForm>
  );
}

/** A player's request to play a step again. */
export function RequestButton({ character, lines }: RequestButtonProps): ReactNode {
  const { log, requests } = character;
  const unasked = lines.filter(
    ({ seq }) =>
      !log.some((each) => each.kind === 'request' && each.target === seq && requests.includes(each.seq)),
  );
  const what = lines[0]?.kind === 'roll' ? 'Ask for a reroll' : 'Ask to change';
  return (
    <>
      {unasked.length < lines.length && (
        <span tabIndex={-1} className="rounded">
          <Badge tone="warn">you have asked your GM</Badge>
        </span>
      )}
      {unasked.length > 0 && (
        <Modal
          trigger={
            <Button small look="quiet">
              <MessageSquare /> {what}
            </Button>
          }
          title={what}
          description="Your GM will find it in their inbox. You can go on meanwhile."
        >
          {(close) => <RequestForm character={character} lines={unasked} onDone={close} />}
        </Modal>
      )}
    </>
  );
}
