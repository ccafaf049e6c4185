import { useState, type ReactNode } from 'react';
import { adviceOn, textsProblem, WRITTEN, type WritePrompt } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { useTexts } from '../character/use-texts';
import { Notice } from '../ui/notice';
import { PromptForm } from './prompt-form';
import type { Controls } from './stage';
import { TextFields } from '../character/text-fields';

interface WriteFormProps {
  character: CharacterView;
  question: WritePrompt;
  sender: CommandSender;
  controls: Controls;
}

export function WriteForm({ character, question, sender, controls }: WriteFormProps): ReactNode {
  const { step, fields } = question;
  const edits = useTexts(character, fields);
  const [pressed, setPressed] = useState(false);
  const texts = edits.values;
  const problem = textsProblem(fields, texts);
  const advice = adviceOn(question, texts);

  async function save(): Promise<void> {
    if (problem) return setPressed(true);
    const input = { characterId: character.id, step, value: WRITTEN, texts };
    if (await sender.send((api) => api.character.answer.mutate(input))) edits.sent();
  }

  return (
    <PromptForm
      controls={controls}
      action="Write it down"
      ready={!problem}
      onSubmit={save}
      complaint={pressed ? problem : undefined}
    >
      <TextFields fields={fields} edits={edits} />
      {advice && (
        <Notice tone="warn" urgent>
          {advice}
        </Notice>
      )}
    </PromptForm>
  );
}
