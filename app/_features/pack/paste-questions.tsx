import type { ReactNode } from 'react';
import { tableDiceInWords } from '@/lib/dice/table-dice';
import type { Answers, Pasted } from '@/lib/packs/paste';
import { OptionCard, TextField } from '../ui/field';
import { CONTROL } from './inputs';
import { Lines } from './paste-preview';

interface Props {
  pasted: Pasted;
  answers: Answers;
  answer(changed: Answers): void;
}

const UNDECIDED = '?';

/** Asks which field each pasted column is, and which dice the table uses. */
export function ColumnQuestions({ pasted: { columns, choices, dice }, answers, answer }: Props): ReactNode {
  function choose(index: number, label: string): void {
    // A field can have only one column, so clear it from any other.
    const others = Object.entries(answers.columns ?? {}).filter(([, each]) => !label || each !== label);
    answer({ columns: { ...Object.fromEntries(others), [index]: label } });
  }
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-1 font-medium">What each column is</legend>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          {columns.map(({ name, example, label = UNDECIDED }, index) => (
            <label key={index} className="grid min-w-0 grid-cols-1 gap-1 text-sm">
              <span className="truncate">
                {name} <span className="text-dim">{example && `(${example.slice(0, 40)})`}</span>
              </span>
              <select
                aria-label={`What ${name} is`}
                aria-invalid={label === UNDECIDED}
                className={CONTROL}
                value={answers.columns?.[index] ?? label}
                onChange={({ target }) => choose(index, target.value)}
              >
                {label === UNDECIDED && (
                  <option value={UNDECIDED} disabled>
                    Choose…
                  </option>
                )}
                <option value="">Leave out</option>
                {choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            </label>
          ))}
        </div>
      </fieldset>
      {dice && (
        <div className="[&_input]:max-w-32">
          <TextField
            label="Rolled on"
            hint={`${tableDiceInWords(dice)}, unless you give other dice.`}
            autoCapitalize="none"
            value={answers.dice ?? ''}
            onChange={({ target }) => answer({ dice: target.value })}
          />
        </div>
      )}
    </>
  );
}

/** Asks what to do with the lines that cannot be placed, and with blank cells. */
export function CellQuestions({ pasted: { doubtful, blanks }, answers, answer }: Props): ReactNode {
  const { leftOut = [] } = answers;
  return (
    <>
      {doubtful.length > 0 && (
        <fieldset className="grid min-w-0 gap-2">
          <legend className="mb-1 font-medium">
            Lines with a problem: mend them above, or tick them to leave them out
          </legend>
          {doubtful.map(({ key, name }) => (
            <label key={key} className="option text-sm wrap-anywhere">
              <input
                type="checkbox"
                checked={leftOut.includes(key)}
                onChange={({ target }) =>
                  answer({
                    leftOut: target.checked ? [...leftOut, key] : leftOut.filter((each) => each !== key),
                  })
                }
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      {blanks.length > 0 && (
        <fieldset className="grid min-w-0 gap-2">
          <legend className="mb-1 font-medium">The table has these, and your cells are blank</legend>
          <Lines label="Under blank cells" lines={blanks} />
          <div className="grid grid-cols-2 gap-2">
            {(['keep', 'clear'] as const).map((choice) => (
              <OptionCard
                key={choice}
                name="blanks"
                label={choice === 'keep' ? 'Keep them' : 'Clear them'}
                checked={answers.blanks === choice}
                onChange={() => answer({ blanks: choice })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
