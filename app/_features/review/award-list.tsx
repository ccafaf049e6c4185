import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { ImpactPreview } from './impact-preview';
import { ReasonForm } from './reason-form';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';

interface AwardListProps {
  character: CharacterView;
  sender: CommandSender;
}

/** The awards since the last approval, each with the way to take it back. Earlier ones are in the ledger. */
export function AwardList({ character, sender }: AwardListProps): ReactNode {
  const { id: characterId, log, approval = 0 } = character;
  const awards = log.slice(approval).flatMap((line) => (line.kind === 'award' && !line.removed ? line : []));
  if (awards.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow">Awards{approval > 0 && ' since the last approval'}</h3>
      <ul aria-label="Awards" className="divide-y divide-line text-sm">
        {awards.map(({ seq: target, about, reason }) => (
          <li key={target} className="flex items-center justify-between gap-2 py-1">
            <span className="min-w-0">
              {about} <span className="line-clamp-1 text-dim">{reason}</span>
            </span>
            <Modal
              trigger={
                <Button small look="quiet" className="shrink-0" aria-label={`Take back ${about}`}>
                  Take back
                </Button>
              }
              title="Take this award back?"
              description={`${about}. It stays in the ledger, marked as removed, with your reason.`}
            >
              {(close) => (
                <ReasonForm
                  draftKey={`reason:${characterId}:${target}`}
                  action="Take it back"
                  sender={sender}
                  give={(why) =>
                    sender.send((api) => api.review.removeAward.mutate({ characterId, target, reason: why }))
                  }
                  onDone={close}
                >
                  <ImpactPreview characterId={characterId} act={{ kind: 'remove-award', target }} />
                </ReasonForm>
              )}
            </Modal>
          </li>
        ))}
      </ul>
    </div>
  );
}
