import { useState, type ReactNode } from 'react';
import { adviceOn, textsProblem, WRITTEN, type WritePrompt } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/services/character-views';
import type { Commander } from '../_character/use-character';
import { useDraft } from '../_client/use-draft';
import { Notice } from '../_ui/notice';
import { PromptForm } from './prompt-form';
import type { Controls } from './stage';
import { TextFields, textsOf } from './text-fields';

interface WriteFormProps {
  character: CharacterView;
  question: WritePrompt;
  commander: Commander;
  controls: Controls;
}

export function WriteForm({ character, question, commander, controls }: WriteFormProps): ReactNode {
  const { step, fields } = question;
  const [draft, setDraft, discard] = useDraft(`texts:${character.id}:${step}`, character.texts);
  const [pressed, setPressed] = useState(false);
  const texts = textsOf(fields, draft);
  const problem = textsProblem(fields, texts);
  const advice = adviceOn(question, texts);

  async function save(): Promise<void> {
    if (problem) return setPressed(true);
    const input = { characterId: character.id, step, value: WRITTEN, texts };
    if (await commander.send((api) => api.character.answer.mutate(input))) discard();
  }

  return (
    <PromptForm
      controls={controls}
      action="Write it down"
      ready={!problem}
      onSubmit={save}
      complaint={pressed ? problem : undefined}
    >
      <TextFields fields={fields} texts={texts} onChange={setDraft} />
      {advice && (
        <Notice tone="warn" urgent>
          {advice}
        </Notice>
      )}
    </PromptForm>
  );
}
