import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { ReasonForm } from './reason-form';
import { ImpactPreview } from './impact-preview';

interface AdjustmentListProps {
  character: CharacterView;
  sender: CommandSender;
}

/** The adjustments that stand, each with the way to remove it. */
export function AdjustmentList({
  character: { id: characterId, log },
  sender,
}: AdjustmentListProps): ReactNode {
  const standing = log.flatMap((line) => (line.kind === 'adjust' && !line.removed ? line : []));
  if (standing.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow">Adjustments</h3>
      <ul aria-label="Adjustments" className="divide-y divide-line text-sm">
        {standing.map(({ seq: target, about }) => (
          <li key={target} className="flex items-center justify-between gap-2 py-1">
            <span className="min-w-0">Set {about}</span>
            <Modal
              trigger={
                <Button small look="quiet" aria-label={`Remove the adjustment that set ${about}`}>
                  Remove
                </Button>
              }
              title="Remove this adjustment?"
              description={`It set ${about}. It stays in the ledger, marked as removed, with your reason.`}
            >
              {(close) => (
                <ReasonForm
                  draftKey={`reason:${characterId}:${target}`}
                  action="Remove the adjustment"
                  sender={sender}
                  give={(reason) =>
                    sender.send((api) => api.review.removeAdjustment.mutate({ characterId, target, reason }))
                  }
                  onDone={close}
                >
                  <ImpactPreview characterId={characterId} act={{ kind: 'remove-adjustment', target }} />
                </ReasonForm>
              )}
            </Modal>
          </li>
        ))}
      </ul>
    </div>
  );
}
