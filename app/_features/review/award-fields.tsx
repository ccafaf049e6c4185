import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { capitalised } from '@/lib/words';
import { useTRPC } from '../client/api';
import { Select, TextField } from '../ui/field';
import { ErrorNotice, Notice } from '../ui/notice';
import { Loading } from '../ui/states';

interface AwardFields {
  /** None until the kinds of award have loaded. */
  award?: { award: string; amount: number; of?: string };
  fields: ReactNode;
}

/** Asks what to award, from the kinds that a character's game has. For a party, what is closed to one may be open to another. */
export function useAwardFields(characterId: string, forParty = false): AwardFields {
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
