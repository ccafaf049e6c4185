import clsx from 'clsx';
import { useRef, useState, type ReactNode } from 'react';
import { amountOf, isAmounts, withoutZeros, type Amounts } from '@/lib/engine/prompts/amounts';
import { assignProblem, type AssignPrompt, type Slot, type Token } from '@/lib/engine/prompts/assign';
import { bestFirst } from '@/lib/engine/prompts/common';
import { Die } from '../ui/die';
import { FitReason } from './offer-notes';
import { PromptForm } from './prompt-form';
import type { QuestionFormProps } from './question-form';

/** Drops any value that its slot does not allow. */
const fitted = (slots: readonly Slot[], given: Amounts): Amounts =>
  withoutZeros(
    Object.fromEntries(
      slots.map((slot) => [slot.id, slot.closed?.[amountOf(given, slot) - 1] ? 0 : amountOf(given, slot)]),
    ),
  );

function TokenFace({ label, detail, die }: Token): ReactNode {
  if (!die) {
    return (
      <>
        <span className="font-display text-lg font-semibold">{label}</span>{' '}
        <span className="text-xs text-dim">{detail}</span>
      </>
    );
  }
  return (
    <>
      <span aria-hidden>
        <Die sides={die} className="size-10" />
      </span>
      <span className="sr-only">{label}</span>
    </>
  );
}

export function AssignForm({
  question,
  draft,
  setDraft,
  answer,
  preview,
  controls,
}: QuestionFormProps<AssignPrompt>): ReactNode {
  const { slots, tokens } = question;
  const [complaint, setComplaint] = useState<string>();
  const given = isAmounts(draft) ? draft : {};
  const assignment = fitted(slots, given);
  const problem = assignProblem(question, assignment);
  const holderIn = (amounts: Amounts, index: number): string | undefined =>
    slots.find((slot) => amountOf(amounts, slot) === index)?.id;

  const browsing = useRef<{ id: string; before: Amounts; after: Amounts }>(undefined);

  /**
   * Choosing a value that another slot has swaps the two. Arrow keys select each value that they pass, so consecutive
   * choices for one slot all start from the assignment before the first.
   */
  function give(id: string, index: number): void {
    const last = browsing.current;
    // A suggestion may have come between.
    const goesOn =
      last?.id === id && slots.every((slot) => amountOf(last.after, slot) === amountOf(given, slot));
    const before = goesOn ? last.before : assignment;
    const holder = holderIn(before, index);
    const after = { ...before, ...(holder && { [holder]: amountOf(before, { id }) }), [id]: index };
    browsing.current = { id, before, after };
    setDraft(after);
    setComplaint(undefined);
  }

  return (
    <PromptForm
      controls={controls}
      action="Confirm these"
      ready={!problem}
      onSubmit={() => (problem ? setComplaint(problem) : answer(assignment))}
      tally={`${Object.keys(assignment).length} of ${slots.length} placed`}
      complaint={complaint}
      preview={preview(assignment)}
    >
      {bestFirst(slots).map((slot) => (
        <div key={slot.id} role="radiogroup" aria-label={slot.label} className="space-y-1">
          <p>
            <span className="font-medium">{slot.label}</span>{' '}
            <span className="text-xs text-dim max-sm:block">
              {slot.meaning} {slot.detail}
            </span>
            <FitReason fit={slot.fit} />
          </p>
          <div className="flex gap-1">
            {tokens.map((token, index) => {
              const holder = holderIn(assignment, index + 1);
              const closed = !!slot.closed?.[index];
              return (
                <label
                  key={index}
                  title={slot.closed?.[index] || undefined}
                  className={clsx(
                    'option tile',
                    holder && holder !== slot.id && 'border-dashed bg-panel text-dim',
                    closed && 'opacity-35',
                  )}
                >
                  <input
                    type="radio"
                    name={slot.id}
                    disabled={closed}
                    checked={holder === slot.id}
                    onChange={() => give(slot.id, index + 1)}
                  />
                  <TokenFace {...token} />
                </label>
              );
            })}
          </div>
          <p className="text-xs text-dim empty:hidden">{slot.closed?.find(Boolean)}</p>
        </div>
      ))}
    </PromptForm>
  );
}
