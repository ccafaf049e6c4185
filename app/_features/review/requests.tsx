import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { EntryCard } from '../character/entry-card';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Quote } from '../ui/notice';
import { ReasonForm } from './reason-form';
import { StrikeDialog } from './strike-dialog';

/** What a player has asked of the GM, each with its answers. */
export function Requests({
  character: { id: characterId, log, requests },
}: {
  character: CharacterView;
}): ReactNode {
  const sender = useCommandSender(characterId);

  function card(target: number): ReactNode {
    const request = log[target];
    const line = request?.kind === 'request' ? log[request.target ?? -1] : undefined;
    if (!line || !('step' in line)) return null;
    return (
      <section
        key={target}
        aria-label="Request"
        data-stop
        tabIndex={-1}
        className="space-y-2 rounded-md border border-warn/40 bg-warn/8 p-3"
      >
        <p className="text-sm font-semibold">
          {line.kind === 'roll' ? 'Asks for a reroll' : 'Asks to change a choice'}
        </p>
        <EntryCard line={line} />
        <Quote>{request?.reason}</Quote>
        <div className="flex gap-2">
          <StrikeDialog
            trigger={
              <Button small data-key="a">
                Grant it
              </Button>
            }
            characterId={characterId}
            line={line}
            sender={sender}
            asked
          />
          <Modal
            trigger={
              <Button small look="quiet" data-key="r">
                Decline
              </Button>
            }
            title="Decline this request"
            description="It stands as it is, and the player reads your reason."
          >
            {(close) => (
              <ReasonForm
                draftKey={`reason:${characterId}:${target}`}
                action="Decline the request"
                sender={sender}
                give={(reason) =>
                  sender.send((api) => api.review.decline.mutate({ characterId, target, reason }))
                }
                onDone={close}
              />
            )}
          </Modal>
        </div>
      </section>
    );
  }

  return (
    <>
      {requests.map(card)}
      <CommandNotice sender={sender} />
    </>
  );
}
