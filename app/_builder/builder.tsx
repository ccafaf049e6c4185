import { Send, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Chapter } from '@/lib/engine/life';
import type { RollTurn, Turn } from '@/lib/engine/view/turn';
import type { CharacterView } from '@/server/services/character-views';
import { CommandNotice } from '../_character/command-notice';
import { IdentityForm } from '../_character/identity';
import { useCommander } from '../_character/use-character';
import { Button } from '../_ui/button';
import { Figures } from '../_ui/figure';
import { Notice } from '../_ui/notice';
import { Caveats } from '../_ui/rule-notes';
import { GmWord } from './gm-word';
import { QuestionStage } from './question-stage';
import { RollStage } from './roll-stage';
import { ActionBar, Progress, StageTitle, type Controls } from './stage';
import { useLanding } from './use-landing';

function TurnHead({ turn }: { turn: Turn }): ReactNode {
  const asked = turn.kind === 'roll' ? turn.rolls[0] : turn.question;
  return (
    <>
      <StageTitle title={asked?.title ?? turn.chapter.title} help={asked?.help} />
      {turn.houseRules.map(({ id, name, value, summary }) => (
        <Notice key={id} tone="info">
          <strong className="font-semibold">
            House rule. {name}: {value}.
          </strong>{' '}
          {summary}
        </Notice>
      ))}
      <Caveats tables={turn.caveats} />
      <Figures figures={turn.figures} />
    </>
  );
}

interface BuilderProps {
  character: CharacterView;
  chapters: readonly Chapter[];
  takeNonce(): string;
}

/** One question at a time. All of its state is the server's, but for a half-filled form. */
export function Builder({ character, chapters, takeNonce }: BuilderProps): ReactNode {
  const { id: characterId, undo, commitment } = character;
  const commander = useCommander(characterId);
  const { turn, landed, hold, release } = useLanding(character);
  const { send, busy } = commander;

  const controls: Controls = {
    busy,
    notice: <CommandNotice commander={commander} />,
    undo: undo && (
      <Button
        aria-label={`Undo: ${undo.title}`}
        title={`Undo: ${undo.title}`}
        busy={busy}
        onClick={() => send((api) => api.character.undo.mutate({ characterId, target: undo.seq }))}
      >
        <Undo2 /> Undo
      </Button>
    ),
  };

  function roll(rolled: RollTurn): void {
    const nonce = takeNonce();
    hold(rolled);
    void send((api) => api.character.roll.mutate({ characterId, step: rolled.step, commitment, nonce }));
  }

  function stage(): ReactNode {
    if (turn?.kind === 'roll') {
      return (
        <RollStage
          turn={turn}
          landed={landed}

          roll={() => roll(turn)}
          proceed={release}
          controls={controls}
        />
      );
    }
    if (turn)
      return (
        <QuestionStage characterId={characterId} turn={turn} commander={commander} controls={controls} />
      );
    return (
      <IdentityForm
        character={character}
        commander={commander}
        onSaved={() => send((api) => api.character.submit.mutate({ characterId }))}
      >
        <ActionBar controls={controls}>
          <Button type="submit" look="primary" busy={busy}>
            Submit to the GM <Send />
          </Button>
        </ActionBar>
      </IdentityForm>
    );
  }

  return (
    <section aria-label="Builder" className="panel space-y-4">
      <Progress chapters={chapters} current={turn?.chapter} />
      <GmWord character={character} />
      <Fragment key={turn?.step}>
        {turn ? (
          <TurnHead turn={turn} />
        ) : (
          <StageTitle
            title="Sign the register"
            help="Name your character and look the sheet over. Submitting locks your choices in."
          />
        )}
        {stage()}
      </Fragment>
    </section>
  );
}
