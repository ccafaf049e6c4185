import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { amountOf, isAmounts, keepOnOffer } from '@/lib/engine/prompts/amounts';
import { assignProblem, type AssignPrompt } from '@/lib/engine/prompts/assign';
import { PromptForm } from './prompt-form';
import type { QuestionFormProps } from './question-form';

export function AssignForm({
  question,
  draft,
  setDraft,
  answer,
  controls,
}: QuestionFormProps<AssignPrompt>): ReactNode {
  const { slots, tokens } = question;
  const [complaint, setComplaint] = useState<string>();
  const assignment = isAmounts(draft) ? keepOnOffer(draft, slots) : {};
  const problem = assignProblem(question, assignment);
  const holderOf = (place: number): string | undefined =>
    slots.find((slot) => amountOf(assignment, slot) === place)?.id;

  /** Taking a value from another slot gives that slot this one's in exchange. */
  function give(id: string, place: number): void {
    const holder = holderOf(place);
    setDraft({ ...assignment, ...(holder && { [holder]: amountOf(assignment, { id }) }), [id]: place });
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
    >
      {slots.map((slot) => (
        <div key={slot.id} role="radiogroup" aria-label={slot.label} className="space-y-1">
          <p>
            <span className="font-medium">{slot.label}</span>{' '}
            <span className="text-xs text-dim">{slot.detail}</span>
          </p>
          <div className="flex gap-1">
            {tokens.map(({ label, detail }, index) => {
              const holder = holderOf(index + 1);
              return (
                <label
                  key={index}
                  className={clsx(
                    'option tile',
                    holder && holder !== slot.id && 'border-dashed bg-panel text-dim',
                  )}
                >
                  <input
                    type="radio"
                    name={slot.id}
                    checked={holder === slot.id}
                    onChange={() => give(slot.id, index + 1)}
                  />
                  <span className="font-display text-lg font-semibold">{label}</span>{' '}
                  <span className="text-xs text-dim">{detail}</span>
                </label>
              );
            })}
          </div>
        </div>
      ))}
    </PromptForm>
  );
}
