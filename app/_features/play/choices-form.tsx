import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { askedFields, choicesShown } from '@/lib/engine/play/fields';
import type { Choices } from '@/lib/ledger/play-entries';
import type { MoveView } from '@/server/features/play/moves';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Figures } from '../ui/figure';
import { Notated } from '../ui/notation';
import { MoveField } from './move-field';
import type { Chosen, Rolling } from './use-roll';

interface ChoicesFormProps extends Pick<Rolling, 'campaignId' | 'actorId'> {
  move: MoveView;
  /** Filled in to begin with. */
  given?: Choices;
  busy: boolean;
  onChange?(): void;
  /** `problem` is what the server has said against these choices. */
  onSubmit(chosen: Chosen, problem?: string): void;
  /** Draws the end of the form, around its button. */
  children(button: ReactNode): ReactNode;
}

/** A move's fields, with the odds of what is chosen. */
export function ChoicesForm({
  campaignId,
  actorId,
  move,
  given,
  busy,
  onChange,
  onSubmit,
  children,
}: ChoicesFormProps): ReactNode {
  const [touched, setTouched] = useState<Choices>({});
  const [label, setLabel] = useState('');
  const choices = choicesShown(move.fields, touched, given);
  const { data: preview, isPlaceholderData } = useQuery(
    useTRPC().play.preview.queryOptions(
      { campaignId, actorId, move: move.id, choices },
      { placeholderData: keepPreviousData },
    ),
  );
  const plan = preview && 'dice' in preview ? preview : undefined;
  const problem = preview && 'problem' in preview && !isPlaceholderData ? preview.problem : undefined;
  const diceless = plan?.dice.length === 0;
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit({ move: move.id, choices, label, diceless }, problem);
      }}
    >
      {move.help && <p className="text-sm text-dim">{move.help}</p>}
      {askedFields(move.fields, choices).map((field) => (
        <MoveField
          key={field.id}
          field={field}
          choice={choices[field.id] ?? ''}
          onChange={(choice) => {
            setTouched({ ...touched, [field.id]: choice });
            onChange?.();
          }}
        />
      ))}
      <TextField
        label="Label"
        placeholder="Optional: what it is for"
        autoComplete="off"
        value={label}
        onChange={({ target }) => setLabel(target.value)}
      />
      {plan && <Figures figures={plan.figures} />}
      {children(
        move.closed ? (
          <p className="text-sm text-dim">{move.closed}</p>
        ) : (
          <Button type="submit" look={plan ? 'primary' : 'plain'} busy={busy} className="flex-wrap">
            {diceless ? (
              move.title
            ) : (
              <>
                Roll {!/\broll$/i.test(plan?.title ?? '') && plan?.title}{' '}
                <Notated notation={plan?.notation} /> <Dices />
              </>
            )}
          </Button>
        ),
      )}
    </form>
  );
}
