import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { capitalised } from '@/lib/words';
import { useTRPC } from '../client/api';
import { newOrder } from '../client/use-order';
import { Select, TextField } from '../ui/field';
import { ErrorNotice, Notice } from '../ui/notice';
import { Loading } from '../ui/states';
import { ReasonForm } from './reason-form';

interface Award {
  award: string;
  amount: number;
  of?: string;
}

interface AwardFields {
  /** None until the kinds of award have loaded. */
  award?: Award;
  fields: ReactNode;
}

/** Asks what to award, from the kinds that a character's game has. For a party, what is closed to one may be open to another. */
function useAwardFields(characterId: string, forParty: boolean): AwardFields {
  const { data: kinds, error } = useQuery(useTRPC().review.awards.queryOptions({ characterId }));
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [of, setOf] = useState('');
  const kind = kinds?.find(({ id }) => id === chosen) ?? kinds?.[0];
  if (error) return { fields: <ErrorNotice error={error} /> };
  if (!kinds || !kind)
    return { fields: kinds ? <p>This game has nothing for a GM to award.</p> : <Loading /> };
  const { id, name, help, houseRule, amount, options } = kind;
  const shown = typed ?? String(amount?.usual ?? 1);

  function choose(next: string): void {
    setChosen(next);
    setTyped(undefined);
    setOf('');
  }

  const fields = (
    <>
      {kinds.length > 1 && (
        <Select label="Award" value={id} onChange={({ target }) => choose(target.value)}>
          {kinds.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </Select>
      )}
      <Notice tone="info">
        <strong className="font-semibold">{houseRule ? `House rule. ${name}.` : `${name}.`}</strong> {help}
      </Notice>
      {options && (
        <Select label={name} required value={of} onChange={({ target }) => setOf(target.value)}>
          <option value="">Choose one</option>
          {options.map((option) => (
            <option key={option.id} value={option.id} disabled={!forParty && !!option.closed}>
              {option.label}
              {!forParty && (option.closed ?? option.detail) && ` (${option.closed ?? option.detail})`}
            </option>
          ))}
        </Select>
      )}
      {amount && (
        <TextField
          label={`${capitalised(amount.unit)}${forParty ? ' for each' : ''}`}
          type="number"
          inputMode="numeric"
          required
          min={amount.min}
          max={amount.max}
          value={shown}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
    </>
  );
  return { award: { award: id, amount: Number(shown), of: options && of }, fields };
}

interface AwardFormProps extends Pick<ComponentProps<typeof ReasonForm>, 'sender' | 'onDone' | 'children'> {
  /** The character whose game says what can be awarded. */
  characterId: string;
  /** The campaign, when the award is for its party. */
  partyOf?: string;
  /** Resolves to whether the command succeeded. */
  give(input: Award & { reason: string; order: string }): Promise<boolean>;
}

export function AwardForm({ characterId, partyOf, give, children, ...props }: AwardFormProps): ReactNode {
  const { award, fields } = useAwardFields(characterId, !!partyOf);
  // One opening of the form gives a character one award, however often it is sent.
  const [order] = useState(newOrder);
  if (!award) return fields;
  return (
    <ReasonForm
      {...props}
      draftKey={`award:${partyOf ?? characterId}`}
      label="What it is for"
      action="Give the award"
      look="primary"
      give={(reason) => give({ ...award, reason, order })}
    >
      {fields}
      {children}
    </ReasonForm>
  );
}
