import type { ReactNode } from 'react';
import type { GearView } from '@/server/features/condition/gear';
import { QuickForm } from '../condition/quick-move';
import { closing, type QuickChanges } from '../condition/use-quick-changes';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Shopping } from './shopping';

interface GearButtonsProps {
  campaignId: string;
  actorId?: string;
  gear: GearView;
  changes: QuickChanges;
}

/** The ways to come by something new. */
export function GearButtons({ gear: { moves, things }, changes, ...holder }: GearButtonsProps): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {moves
        .filter(({ closed }) => !closed)
        .map((move) => (
          <Modal
            key={move.id}
            trigger={
              <Button small className="min-h-11 max-sm:grow">
                {move.title}
              </Button>
            }
            title={move.title}
            description={move.help ?? ''}
          >
            {(close) => {
              const form = { changes: closing(changes, close), onDone: close };
              return move.shop ? (
                <Shopping {...holder} {...form} move={move.id} things={things} />
              ) : (
                <QuickForm {...form} move={move} />
              );
            }}
          </Modal>
        ))}
    </div>
  );
}
