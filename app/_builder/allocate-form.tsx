import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  allocateProblem,
  isAllocation,
  leastAllocation,
  levelAfter,
  levelsIn,
  pointsLeft,
  rowsWithRoom,
  type AllocatePrompt,
  type AllocateRow,
  type Allocation,
} from '@/lib/engine/prompts/allocate';
import { counted } from '@/lib/words';
import { Button } from '../_ui/button';
import { Pips } from '../_ui/pips';
import { Groups } from './groups';
import type { QuestionFormProps } from './question-form';
import { ActionBar } from './stage';

function Stepper({
  row,
  by,
  spent,
  onPress,
}: {
  row: AllocateRow;
  by: 1 | -1;
  spent: boolean;
  onPress(): void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={`${by > 0 ? 'Raise' : 'Lower'} ${row.label}`}
      className={clsx(
        'grid size-11 shrink-0 touch-manipulation place-items-center rounded-md border transition',
        spent ? 'border-line text-edge' : 'border-edge bg-well hover:border-accent',
      )}
      onClick={onPress}
    >
      {by > 0 ? <Plus className="size-4" /> : <Minus className="size-4" />}
    </button>
  );
}

export function AllocateForm({
  question,
  draft,
  setDraft,
  answer,
  controls,
}: QuestionFormProps<AllocatePrompt>): ReactNode {
  const [complaint, setComplaint] = useState<string>();
  const start = isAllocation(draft) ? draft : leastAllocation(question);
  const allocation: Allocation = Object.fromEntries(
    question.rows.map((row) => [row.id, levelsIn(start, row)]),
  );
  const least = leastAllocation(question);
  const room = rowsWithRoom(question, allocation);
  const left = pointsLeft(question, allocation);
  const problem = allocateProblem(question, allocation);

  /** A button with nothing left to do stays pressable, and says why. */
  function stepper(row: AllocateRow, by: 1 | -1): ReactNode {
    const spends = by === (question.lowers ? -1 : 1);
    const levels = levelsIn(allocation, row) + (spends ? 1 : -1);
    const next = { ...allocation, [row.id]: levels };
    const allowed = spends ? room.includes(row) : levels >= levelsIn(least, row);
    const press = (): void => {
      if (allowed) setDraft(next);
      const why = levels < 0 ? `You have put no points on ${row.label}.` : allocateProblem(question, next);
      setComplaint(allowed ? undefined : why);
    };
    return <Stepper row={row} by={by} spent={!allowed} onPress={press} />;
  }

  const status = (
    <div role="status" className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
      <span className={clsx('font-mono', problem ? 'text-ink' : 'text-good')}>
        {left < 0
          ? `${counted(-left, 'point')} over`
          : `${left} of ${counted(question.points, 'point')} left`}
      </span>{' '}
      <span className="text-bad">{complaint}</span>
    </div>
  );

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (problem) setComplaint(problem);
        else answer(allocation);
      }}
    >
      <Groups offers={question.rows} className="divide-y divide-line border-t border-line">
        {(row) => {
          const level = levelAfter(question, allocation, row);
          return (
            <div key={row.id} role="group" aria-label={row.label} className="flex items-center gap-1 py-1.5">
              <div className="min-w-0 flex-1 pr-2">
                <p className="font-medium">{row.label}</p>
                <p className="text-xs text-dim">{row.detail}</p>
              </div>
              {stepper(row, -1)}
              <div className="grid justify-items-center gap-0.5 px-1">
                <output
                  className={clsx('font-mono text-lg leading-none', level !== row.base && 'text-accent')}
                >
                  {level}
                </output>
                <Pips level={level} from={row.base} max={row.max} />
              </div>
              {stepper(row, 1)}
            </div>
          );
        }}
      </Groups>
      <ActionBar controls={controls} status={status}>
        <Button type="submit" look={problem ? 'plain' : 'primary'} busy={controls.busy}>
          Confirm points
        </Button>
      </ActionBar>
    </form>
  );
}
