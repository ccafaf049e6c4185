import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { PickPrompt } from '@/lib/engine/prompts/pick';
import { Button } from '../_ui/button';
import { Groups } from './groups';
import type { QuestionFormProps } from './question-form';
import { ActionBar } from './stage';

export function PickForm({
  question,
  draft,
  setDraft,
  answer,
  controls,
}: QuestionFormProps<PickPrompt>): ReactNode {
  const [pressed, setPressed] = useState(false);
  const open = question.options.filter(({ closed }) => !closed);
  const chosen = open.length === 1 ? open[0] : open.find(({ id }) => id === (draft ?? question.suggested));
  const terse = open.every(({ detail = '' }) => detail.length < 12);
  const nothingChosen = pressed && !chosen && (
    <p role="alert" className="text-sm text-bad">
      Select one of the options first.
    </p>
  );
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (chosen) answer(chosen.id);
        else setPressed(true);
      }}
    >
      <div role="radiogroup" aria-label={question.title} className="space-y-4">
        <Groups
          offers={question.options}
          className={clsx('grid gap-2', terse ? 'grid-cols-2 md:grid-cols-3' : 'sm:grid-cols-2')}
        >
          {({ id, label, detail, closed }) => (
            <label key={id} className={clsx('option', terse && 'gap-2 px-2 max-sm:text-sm')}>
              <input
                type="radio"
                name="option"
                disabled={!!closed}
                checked={id === chosen?.id}
                onChange={() => setDraft(id)}
              />
              <span className="min-w-0">
                <span className="block font-display font-semibold">{label}</span>{' '}
                <span className="block text-sm text-dim">{closed ?? detail}</span>
              </span>
            </label>
          )}
        </Groups>
      </div>
      <ActionBar controls={controls} status={nothingChosen}>
        <Button type="submit" look={chosen ? 'primary' : 'plain'} busy={controls.busy}>
          {chosen ? `Choose: ${chosen.label}` : 'Choose one'}
        </Button>
      </ActionBar>
    </form>
  );
}
