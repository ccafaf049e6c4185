import type { ReactNode } from 'react';
import type { QuestionTurn } from '@/lib/engine/view/turn';
import type { Answer } from '@/lib/ledger/entries';
import type { Commander } from '../_character/use-character';
import { useDraft } from '../_client/use-draft';
import { Notice } from '../_ui/notice';
import { AllocateForm } from './allocate-form';
import { PickForm } from './pick-form';
import type { Controls } from './stage';

interface QuestionStageProps {
  characterId: string;
  turn: QuestionTurn;
  commander: Commander;
  controls: Controls;
}

export function QuestionStage({ characterId, turn, commander, controls }: QuestionStageProps): ReactNode {
  const { step, question, previous } = turn;
  const [draft, setDraft, discard] = useDraft(`answer:${characterId}:${step}`, previous?.value);
  const answer = async (value: Answer): Promise<void> => {
    if (await commander.send((api) => api.character.answer.mutate({ characterId, step, value }))) discard();
  };
  const shared = { draft, setDraft, answer, controls };
  return (
    <>
      {previous?.problem && (
        <Notice tone="warn" title="Your earlier answer no longer fits">
          {previous.problem} Change it, and the rest of the life carries on.
        </Notice>
      )}
      {question.kind === 'pick' && <PickForm question={question} {...shared} />}
      {question.kind === 'allocate' && <AllocateForm question={question} {...shared} />}
    </>
  );
}
