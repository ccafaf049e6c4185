import { useRef, useState, type ReactNode } from 'react';
import type { PickPrompt } from '@/lib/engine/prompts/pick';
import { Doubts } from './offer-notes';
import { PickOptions } from './pick-options';
import { PromptForm } from './prompt-form';
import type { QuestionFormProps } from './question-form';
import { useSearch } from './use-search';

/** How many cards of a long list are shown. */
const ROOM = 4;

export function PickForm({
  question,
  draft,
  setDraft,
  answer,
  rolling,
  preview,
  controls,
}: QuestionFormProps<PickPrompt>): ReactNode {
  const [pressed, setPressed] = useState(false);
  const open = question.options.filter(({ closed }) => !closed);
  const chosen = open.length === 1 ? open[0] : open.find(({ id }) => id === (draft ?? question.suggested));
  const joined = chosen?.rollStep ? rolling : undefined;
  const { box, list } = useSearch(question.grid ? [] : question.options, {
    folded: question.folded,
    room: ROOM,
  });
  const group = useRef<HTMLDivElement>(null);

  function submit(): void {
    if (chosen) return joined ? joined.choose(chosen) : answer(chosen.id);
    setPressed(true);
    // Focusing scrolls to the options, which on a phone may all be off screen below the figures.
    group.current?.querySelector<HTMLElement>('input:enabled')?.focus();
  }

  return (
    <PromptForm
      controls={controls}
      action={chosen ? `${joined ? 'Choose and roll' : 'Choose'}: ${chosen.label}` : 'Choose one'}
      ready={!!chosen}
      preview={
        chosen && (
          <>
            {preview(chosen.id)}
            {joined?.warning}
          </>
        )
      }
      onSubmit={submit}
      complaint={pressed && !chosen ? 'Select one of the options first.' : undefined}
    >
      {box}
      <div ref={group} role="radiogroup" aria-label={question.title} className="space-y-4">
        <PickOptions question={question} list={list} chosen={chosen?.id} choose={setDraft} />
      </div>
      <Doubts offers={question.options} />
    </PromptForm>
  );
}
