import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ticked, type Field } from '@/lib/engine/play/fields';
import type { Offer } from '@/lib/engine/prompts/common';
import type { Choices } from '@/lib/ledger/play-entries';
import { Groups } from '../builder/groups';
import { Select, TextField } from '../ui/field';

/** The longest detail that fits half a row. */
const SHORT = 24;

const USUAL_DICE = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd100'];

interface MoveFieldProps {
  field: Field;
  choice: Choices[string];
  onChange(choice: Choices[string]): void;
}

function Options({ offers }: { offers: readonly Offer[] }): ReactNode {
  return [...new Set(offers.map(({ group }) => group))].map((name) => {
    const options = offers
      .filter(({ group }) => group === name)
      .map(({ id, label, detail, closed }) => (
        <option key={id} value={id} disabled={!!closed}>
          {detail ? `${label} (${detail})` : label}
        </option>
      ));
    return name ? (
      <optgroup key={name} label={name}>
        {options}
      </optgroup>
    ) : (
      options
    );
  });
}

export function MoveField({ field, choice, onChange }: MoveFieldProps): ReactNode {
  const shared = { label: field.label, hint: field.hint, value: String(choice) };
  switch (field.kind) {
    case 'one':
      return (
        <Select {...shared} onChange={({ target }) => onChange(target.value)}>
          <Options offers={field.options} />
        </Select>
      );
    case 'number':
      return (
        <TextField
          {...shared}
          type="number"
          required
          min={field.min}
          max={field.max}
          onChange={({ target }) => onChange(target.value && target.valueAsNumber)}
        />
      );
    case 'dice':
      return (
        <div className="space-y-2">
          <TextField
            {...shared}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            onChange={({ target }) => onChange(target.value)}
          />
          <div className="grid grid-cols-4 gap-1.5 sm:grid-cols-8">
            {USUAL_DICE.map((dice) => (
              <button
                key={dice}
                type="button"
                aria-pressed={choice === dice}
                className="min-h-9 rounded-md border border-line bg-well font-mono text-sm hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-page"
                onClick={() => onChange(dice)}
              >
                {dice}
              </button>
            ))}
          </div>
        </div>
      );
    case 'some': {
      const ticks = ticked(choice);

      return (
        <fieldset className="min-w-0 space-y-2">
          <legend className="font-medium">{field.label}</legend>
          {field.hint && <p className="text-sm text-dim">{field.hint}</p>}
          <Groups
            offers={field.options}
            isTaken={({ id }) => ticks.includes(id)}
            className="grid grid-cols-2 gap-1.5"
          >
            {({ id, label, detail, closed }) => (
              <label
                key={id}
                className={clsx(
                  'option gap-2 p-2 only:col-span-2',
                  (closed ?? detail ?? '').length > SHORT && 'col-span-2',
                )}
              >
                <input
                  type="checkbox"
                  disabled={!!closed}
                  checked={ticks.includes(id)}
                  onChange={({ target }) =>
                    onChange(target.checked ? [...ticks, id] : ticks.filter((each) => each !== id))
                  }
                />
                <span className="min-w-0">
                  <span className="block font-medium">{label}</span>{' '}
                  <span className="block text-xs text-dim">{closed ?? detail}</span>
                </span>
              </label>
            )}
          </Groups>
        </fieldset>
      );
    }
  }
}
