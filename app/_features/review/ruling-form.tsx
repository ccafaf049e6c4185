import { useState, type ReactNode } from 'react';
import type { Pool } from '@/lib/dice/reading';
import type { CommandSender } from '../character/use-command-sender';
import { FacesField } from '../ui/faces-field';
import { ReasonForm } from './reason-form';
import { ImpactPreview } from './impact-preview';

interface RulingFormProps {
  characterId: string;
  roll: Pool & { step: string };
  /** The roll that it replaces, if one has been made. */
  target?: number;
  sender: CommandSender;
  onDone(): void;
}

export function RulingForm({
  characterId,
  roll: { step, dice, reading },
  target,
  sender,
  onDone,
}: RulingFormProps): ReactNode {
  const [typed, setTyped] = useState<string[]>([]);
  const ruling = { step, faces: typed.map(Number), target };
  return (
    <ReasonForm
      draftKey={`ruling:${characterId}:${step}`}
      action="Set the result"
      look="primary"
      sender={sender}
      give={(reason) => sender.send((api) => api.review.setRoll.mutate({ characterId, ...ruling, reason }))}
      onDone={onDone}
    >
      <FacesField label="The faces" dice={dice} reading={reading} faces={typed} onChange={setTyped} />
      {typed.length > 0 && typed.every(Boolean) && (
        <ImpactPreview characterId={characterId} act={{ kind: 'set-roll', ...ruling }} />
      )}
    </ReasonForm>
  );
}
