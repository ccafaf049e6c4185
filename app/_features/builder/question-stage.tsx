import type { ReactNode } from 'react';
import type { Question } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import type { QuestionTurn } from '@/lib/views/turn';
import type { Answer } from '@/lib/ledger/entries';
import { quoted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { useDraft } from '../client/use-draft';
import { awaited } from '../ui/deferred';
import { Figures } from '../ui/figure';
import { Notice } from '../ui/notice';
import { AllocateForm } from './allocate-form';
import { Guide } from './guide';
import { PickForm } from './pick-form';
import { Gist, Preview } from './preview';
import type { QuestionFormProps } from './question-form';
import { Locks, type Controls } from './stage';
import type { Rolls } from './use-rolls';

// Loaded on demand, since these come late in a life and only in some systems.
const AssignForm = awaited(() => import('./assign-form').then((module) => module.AssignForm));
const ShopForm = awaited(() => import('./shop-form').then((module) => module.ShopForm));
const WriteForm = awaited(() => import('./write-form').then((module) => module.WriteForm));

function QuestionForm({
  question,
  ...shared
}: QuestionFormProps<Exclude<Question, { kind: 'write' }>>): ReactNode {
  switch (question.kind) {
    case 'pick':
      return <PickForm question={question} {...shared} />;
    case 'allocate':
      return <AllocateForm question={question} {...shared} />;
    case 'assign':
      return <AssignForm question={question} {...shared} />;
    case 'shop':
      return <ShopForm question={question} {...shared} />;
  }
}

/** The error for an option that no longer exists names its id, which the player never saw, so reword it. */
function inPlayersWords(problem: string, value: Answer): string {
  const single = typeof value === 'string';
  const ids = single ? [value] : Object.keys(value);
  if (!ids.some((id) => problem.startsWith(quoted(id)))) return problem;
  return `${single ? 'What' : 'Part of what'} you chose is no longer on offer.`;
}

/** So few options come straight after the question, and the help in choosing after them. */
const FEW_OPTIONS = 3;

interface QuestionStageProps {
  character: CharacterView;
  turn: QuestionTurn;
  sender: CommandSender;
  controls: Controls;
  /** Without it, a choice and its roll take a press each. */
  chooseAndRoll?: Rolls['chooseAndRoll'];
}

export function QuestionStage({
  character,
  turn,
  sender,
  controls,
  chooseAndRoll,
}: QuestionStageProps): ReactNode {
  const characterId = character.id;
  const { step, question, previous, previews, locks } = turn;
  const [draft, setDraft, discard] = useDraft(`answer:${characterId}:${step}`, previous?.value);
  const answer = async (value: Answer): Promise<void> => {
    if (await sender.send((api) => api.character.answer.mutate({ characterId, step, value }))) discard();
  };
  const rolling = chooseAndRoll && {
    async choose(option: Option) {
      if (await chooseAndRoll(step, option)) discard();
    },
    warning: <Locks count={locks + 1} />,
  };
  const figures = <Figures figures={turn.figures} />;
  if (question.kind === 'write')
    return (
      <>
        {figures}
        <WriteForm character={character} question={question} sender={sender} controls={controls} />
      </>
    );
  const aids = (
    <>
      {figures}
      <Guide character={character} question={question} draft={draft} setDraft={setDraft} />
    </>
  );
  const short = question.kind === 'pick' && question.options.length <= FEW_OPTIONS;
  const footnote = (
    <>
      {short && aids}
      {controls.footnote}
    </>
  );
  return (
    // The form has no box of its own, so that its bar sticks from the top of this one.
    <div className="space-y-4 [&>form]:contents">
      {previous?.problem && (
        <Notice tone="warn" title="Your earlier answer no longer fits">
          {inPlayersWords(previous.problem, previous.value)} Change it, and the rest of the life carries on.
        </Notice>
      )}
      {!short && aids}
      <QuestionForm
        question={question}
        draft={draft}
        setDraft={setDraft}
        answer={answer}
        rolling={rolling}
        preview={(value) => previews && <Preview characterId={characterId} step={step} value={value} />}
        gist={(value) => previews && <Gist characterId={characterId} step={step} value={value} />}
        controls={{ ...controls, footnote }}
      />
    </div>
  );
}
