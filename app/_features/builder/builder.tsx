import { Undo2 } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { RollTurn, Turn } from '@/lib/views/turn';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { isHeld } from '../character/labels';
import { useCommandSender } from '../character/use-command-sender';
import type { LedgerCheck } from '../character/use-ledger-check';
import { Button } from '../ui/button';
import { awaited, deferred } from '../ui/deferred';
import { Figures } from '../ui/figure';
import { Notice } from '../ui/notice';
import { Caveats } from '../ui/rule-notes';
import { Loading } from '../ui/states';
import { FinishButton, Finishing } from './finish';
import { Mulligans } from './mulligans';
import { QuestionStage } from './question-stage';
import { RollStage } from './roll-stage';
import { Progress, StageTitle, type Controls } from './stage';
import { useFinish } from './use-finish';
import { useLanding } from './use-landing';

const SubmitStage = awaited(() => import('./submit-stage').then((module) => module.SubmitStage));
const TypedDice = deferred(() => import('./typed-dice').then((module) => module.TypedDice));
const GmNotices = deferred(() => import('./gm-notices').then((module) => module.GmNotices));
const RequestButton = deferred(() =>
  import('../review/request-button').then((module) => module.RequestButton),
);

/** A ledger with only these kinds of entry has no GM's notices to show. */
const PLAIN_PLAY = ['open', 'roll', 'typed-roll', 'answer', 'undo'];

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
      <Figures figures={turn.figures} />
    </>
  );
}

interface BuilderProps {
  campaign: CampaignView;
  character: CharacterView;
  check: LedgerCheck;
  /** Replaces the submit step at the end of a complete life. */
  ending?(controls: Controls): ReactNode;
}

/** Shows one prompt at a time. All state comes from the server, except for a half-filled form. */
export function Builder({ campaign, character, check, ending }: BuilderProps): ReactNode {
  const { id: characterId, undo, commitment, ownerId, waiting } = character;
  const sender = useCommandSender(characterId);
  const { turn, landed, hold, release } = useLanding(character);
  const { send, busy } = sender;
  const held = landed.length === 0 && isHeld(campaign, ownerId, waiting.length);
  const finish = useFinish(character, sender, check, held);

  const controls: Controls = {
    busy,
    // Once the life has moved on, it would seem to be about the new step.
    notice: sender.head === character.ledger.at(-1)?.hash && <CommandNotice sender={sender} />,
    footnote: turn && !finish.running && <Caveats tables={turn.caveats} />,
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
    const nonce = check.takeNonce();
    hold(rolled);
    void send((api) => api.character.roll.mutate({ characterId, step: rolled.step, commitment, nonce }));
  }

  function proceed(): void {
    release();
    if (!busy) sender.reset();
  }

  function startFinishing(): void {
    proceed();
    finish.start();
  }

  function stage(): ReactNode {
    if (turn?.kind === 'question')
      return <QuestionStage character={character} turn={turn} sender={sender} controls={controls} />;
    if (turn) {
      const type = (rolls: { step: string; faces: number[] }[]): Promise<boolean> => {
        hold(turn);
        return send((api) => api.character.typeRolls.mutate({ characterId, rolls }));
      };
      const asks = !campaign.archived && campaign.me.role !== 'gm';
      return (
        <RollStage
          turn={turn}
          landed={landed}
          roll={() => roll(turn)}
          proceed={proceed}
          controls={controls}
          resultActions={asks && <RequestButton character={character} lines={landed} />}
        >
          {campaign.policy.typedDice && <TypedDice rolls={turn.rolls} sender={sender} give={type} />}
        </RollStage>
      );
    }
    if (ending) return ending(controls);
    return <SubmitStage character={character} sender={sender} controls={controls} />;
  }

  function head(): ReactNode {
    if (held)
      return (
        <StageTitle
          title="Waiting for your GM"
          help="In this campaign the GM approves each roll before you go on. The next step appears here when they have."
        />
      );
    if (turn) return <TurnHead turn={turn} />;
    if (ending) return null;
    return (
      <StageTitle
        title="Sign the register"
        help="Name your character and look the sheet over. Submitting locks your choices in."
      />
    );
  }

  return (
    <section aria-label="Builder" className="panel space-y-4">
      <Progress chapters={campaign.system.chapters} current={turn?.chapter}>
        {!finish.running && (
          <>
            <Mulligans campaign={campaign} character={character} />
            {character.turn && <FinishButton check={check} start={startFinishing} />}
          </>
        )}
      </Progress>
      {character.ledger.some(({ kind }) => !PLAIN_PLAY.includes(kind)) && <GmNotices character={character} />}
      {finish.running ? (
        <Finishing held={held} controls={controls} stop={finish.stop} />
      ) : (
        // The title suspends with the form: it takes the focus, and Tab must have the form to move to.
        <Suspense key={held ? 'held' : turn?.step} fallback={<Loading />}>
          {head()}
          {!held && stage()}
        </Suspense>
      )}
    </section>
  );
}
