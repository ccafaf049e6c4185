import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { settingInWords, takes } from '@/lib/engine/adjust';
import { withMinus } from '@/lib/words';
import type { CommandSender } from '../character/use-command-sender';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Select, TextField } from '../ui/field';
import { Modal } from '../ui/modal';
import { ReasonForm } from './reason-form';
import { ImpactPreview } from './impact-preview';

interface AdjustProps {
  characterId: string;
  sender: CommandSender;
}

function AdjustForm({ characterId, sender, onDone }: AdjustProps & { onDone(): void }): ReactNode {
  const { data: offers = [] } = useQuery(useTRPC().review.adjustable.queryOptions({ characterId }));
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState('');
  const offer = offers.find((each) => each.id === chosen) ?? offers[0];
  const { id = '', min = 0, max = 0, minName, allowed } = offer ?? {};
  const value = Number(typed);
  return (
    <ReasonForm
      draftKey={`adjust:${characterId}`}
      action="Adjust the sheet"
      look="primary"
      sender={sender}
      give={(reason) => sender.send((api) => api.review.adjust.mutate({ characterId, id, value, reason }))}
      onDone={onDone}
    >
      <Select label="What to adjust" value={id} onChange={({ target }) => setChosen(target.value)}>
        {offers.map((offer) => (
          <option key={offer.id} value={offer.id}>
            {offer.label}
            {offer.value !== undefined && `, now ${settingInWords(offer, offer.value)}`}
          </option>
        ))}
      </Select>
      {allowed ? (
        <Select label="New value" required value={typed} onChange={({ target }) => setTyped(target.value)}>
          <option value="">Choose one</option>
          {allowed.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </Select>
      ) : (
        <TextField
          label="New value"
          hint={id && `From ${withMinus(min)}${minName ? ` (${minName})` : ''} to ${max}.`}
          type="number"
          required
          min={min}
          max={max}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {offer && typed !== '' && value !== offer.value && takes(offer, value) && (
        <ImpactPreview characterId={characterId} act={{ kind: 'adjust', id, value }} />
      )}
    </ReasonForm>
  );
}

export function AdjustDialog(props: AdjustProps): ReactNode {
  return (
    <Modal
      trigger={<Button small>Adjust a number</Button>}
      title="Adjust this sheet"
      description="It goes in the ledger with your reason, and the sheet marks it as yours."
    >
      {(close) => <AdjustForm {...props} onDone={close} />}
    </Modal>
  );
}
