import clsx from 'clsx';
import { useState, type ComponentProps, type ReactNode } from 'react';
import {
  allocateBreach,
  allocateProblem,
  leastAllocation,
  levelAfter,
  pointsLeft,
  rowsWithRoom,
  type AllocatePrompt,
  type AllocateRow,
} from '@/lib/engine/prompts/allocate';
import { amountOf, isAmounts, keepOnOffer } from '@/lib/engine/prompts/amounts';
import { counted } from '@/lib/words';
import { Notice } from '../ui/notice';
import { Pips } from '../ui/pips';
import { spansGroups } from './arrange';
import { Groups } from './groups';
import { Doubts } from './offer-notes';
import { PromptForm } from './prompt-form';
import type { QuestionFormProps } from './question-form';
import { StepperRow } from './stepper';
import { useSearch } from './use-search';

/** How many rows of a long list are shown. */
const ROOM = 8;

export function AllocateForm({
  question,
  draft,
  setDraft,
  answer,
  preview,
  controls,
}: QuestionFormProps<AllocatePrompt>): ReactNode {
  const [complaint, setComplaint] = useState<string>();
  const [warned, setWarned] = useState(false);
  const { box, list } = useSearch(question.rows, { folded: question.folded, room: ROOM });
  const grouped = spansGroups(question.rows);
  const least = leastAllocation(question);
  const allocation = isAmounts(draft) ? keepOnOffer(draft, question.rows) : least;
  const room = rowsWithRoom(question, allocation);
  const left = pointsLeft(question, allocation);
  const problem = allocateProblem(question, allocation);
  const wasteful = !problem && room.length > 0;

  function step(row: AllocateRow, by: 1 | -1): ComponentProps<typeof StepperRow>['up'] {
    const spends = by === (question.lowers ? -1 : 1);
    const levels = amountOf(allocation, row) + (spends ? 1 : -1);
    const next = { ...allocation, [row.id]: levels };
    const allowed = spends ? room.includes(row) : levels >= amountOf(least, row);
    const whyNot = (): string | undefined => {
      if (spends) return allocateBreach(question, next);
      return levels < 0 ? `You have put no points on ${row.label}.` : allocateProblem(question, next);
    };
    return {
      label: `${by > 0 ? 'Raise' : 'Lower'} ${row.label}`,
      allowed,
      press() {
        if (allowed) setDraft(next);
        setComplaint(allowed ? undefined : whyNot());
        setWarned(false);
      },
    };
  }

  function submit(): void {
    if (problem) setComplaint(problem);
    else if (wasteful && !warned) setWarned(true);
    else answer(allocation);
  }

  const warning = warned && (
    <Notice tone="warn" urgent>
      {question.leftover}
    </Notice>
  );
  return (
    <PromptForm
      controls={
        warning
          ? {
              ...controls,
              notice: (
                <>
                  {controls.notice}
                  {warning}
                </>
              ),
            }
          : controls
      }
      action={warned ? `Leave ${counted(left, 'point')} unspent` : 'Confirm points'}
      ready={!problem && !wasteful}
      onSubmit={submit}
      tally={
        left < 0 ? `${counted(-left, 'point')} over` : `${left} of ${counted(question.points, 'point')} left`
      }
      complaint={complaint}
      preview={preview(allocation)}
    >
      {box}
      <Groups
        {...list}
        isTaken={(row) => amountOf(allocation, row) > 0}
        className="divide-y divide-line border-t border-line"
      >
        {(row) => {
          const level = levelAfter(question, allocation, row);
          return (
            <StepperRow key={row.id} offer={row} grouped={grouped} down={step(row, -1)} up={step(row, 1)}>
              <output className={clsx('font-mono text-lg leading-none', level !== row.base && 'text-accent')}>
                {level}
              </output>
              <Pips level={level} from={row.base} max={Math.max(row.max, level)} />
            </StepperRow>
          );
        }}
      </Groups>
      <Doubts offers={question.rows} />
    </PromptForm>
  );
}
