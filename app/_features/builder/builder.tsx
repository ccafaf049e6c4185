import { Undo2 } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { Turn } from '@/lib/views/turn';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { isHeld } from '../character/labels';
import { useCommandSender } from '../character/use-command-sender';
import type { LedgerCheck } from '../character/use-ledger-check';
import { useHold } from '../table/use-hold';
import { Button } from '../ui/button';
import { awaited, deferred } from '../ui/deferred';
import { Caveats } from '../ui/rule-notes';
import { Loading } from '../ui/states';
import { FinishButton, Finishing } from './finish';
import { HeldStage, HoldNote } from './held-stage';
import { Mulligans } from './mulligans';
import { QuestionStage } from './question-stage';
import { RollResult } from './roll-result';
import { RollStage } from './roll-stage';
import { Progress, StageTitle, type Controls } from './stage';
import { useFinish } from './use-finish';
import { useRolls } from './use-rolls';
import { useSettled } from './use-settled';

const SubmitStage = awaited(() => import('./submit-stage').then((module) => module.SubmitStage));
const DeathStage = awaited(() => import('./death-stage').then((module) => module.DeathStage));
const SubmitGrowth = awaited(() => import('./submit-growth').then((module) => module.SubmitGrowth));
const FaultStage = awaited(() => import('./fault-stage').then((module) => module.FaultStage));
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
      {turn.houseRules.length > 0 && (
        <div className="rounded-md bg-accent/8 px-3 py-1 text-sm">
          {turn.houseRules.map(({ id, name, value, summary }) => (
            <details key={id}>
              <summary className="py-1 font-semibold">
                House rule. {name}: {value}.
              </summary>{' '}
              <p className="pb-1">{summary}</p>
            </details>
          ))}
        </div>
      )}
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

/** Shows one prompt at a time, under the result of any roll that led to it. */
export function Builder({ campaign, character, check, ending }: BuilderProps): ReactNode {
  const { id: characterId, turn, phase, undo, ownerId, waiting, fault } = character;
  const sender = useCommandSender(characterId);
  const { send } = sender;
  const rolls = useRolls(character, sender, check);
  const held = !character.dead && !fault && isHeld(campaign, ownerId, waiting.length);
  const hold = useHold(campaign, character, sender);
  const pause = fault ? undefined : hold;
  const finish = useFinish(character, sender, check, held || !!pause);
  const screen = held ? 'held' : pause ? 'paused' : (turn?.step ?? 'end');
  const busy = !useSettled(screen) || sender.busy;
  const asks = !campaign.archived && campaign.me.role !== 'gm';
  const onScreen = [...rolls.landed.map(({ line }) => line), turn];

  const controls: Controls = {
    busy,
    // Once the life has moved on, it would seem to be about the new step.
    notice: sender.head === character.ledger.at(-1)?.hash && <CommandNotice sender={sender} />,
    footnote: !finish.running && <Caveats tables={onScreen.flatMap((step) => step?.caveats ?? [])} />,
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

  function startFinishing(): void {
    if (!sender.busy) sender.reset();
    finish.start();
  }

  function stage(): ReactNode {
    const { typedDice } = campaign.policy;
    const shared = { character, sender: { ...sender, busy }, controls };
    if (fault)
      return <FaultStage fault={fault} viewer={ending ? 'practice' : campaign.me.role} controls={controls} />;
    if (!turn && phase)
      return <SubmitGrowth {...shared} phase={phase} onTrust={campaign.policy.mode === 'trust'} />;
    if (character.dead && !ending) return <DeathStage {...shared} campaign={campaign} />;
    if (!turn) return ending ? ending(controls) : <SubmitStage {...shared} />;
    if (turn.kind === 'question')
      return (
        <QuestionStage {...shared} turn={turn} chooseAndRoll={typedDice ? undefined : rolls.chooseAndRoll} />
      );
    return (
      <RollStage turn={turn} rolling={sender.busy} roll={() => rolls.roll(turn)} controls={controls}>
        {typedDice && (
          <TypedDice rolls={turn.rolls} sender={sender} give={(faces) => rolls.type(turn, faces)} />
        )}
      </RollStage>
    );
  }

  function head(): ReactNode {
    if (fault) return null;
    if (held)
      return (
        <StageTitle
          title="Waiting for your GM"
          help="In this campaign the GM approves each roll before you go on. The next step appears here when they have."
        />
      );
    if (pause) return <HeldStage campaign={campaign} hold={pause} controls={controls} />;
    if (turn) return <TurnHead turn={turn} />;
    if (ending || phase || character.dead) return null;
    return (
      <StageTitle
        title="Sign the register"
        help="Take a name, or type your own. Submitting locks your choices in."
      />
    );
  }

  return (
    <section aria-label="Builder" className="panel space-y-4">
      <Progress chapters={character.chapters} current={turn?.chapter} growing={!!phase} dead={character.dead}>
        {!finish.running && (
          <>
            <Mulligans campaign={campaign} character={character} />
            {turn && !fault && <FinishButton character={character} check={check} start={startFinishing} />}
          </>
        )}
      </Progress>
      {character.ledger.some(({ kind }) => !PLAIN_PLAY.includes(kind)) && <GmNotices character={character} />}
      <RollResult batch={finish.running ? [] : rolls.landed}>
        {asks && <RequestButton character={character} lines={rolls.landed.map(({ line }) => line)} />}
      </RollResult>
      {finish.running ? (
        <Finishing held={held} controls={controls} stop={finish.stop}>
          {pause && !pause.asking && <HoldNote campaign={campaign} hold={pause} />}
        </Finishing>
      ) : (
        // The title suspends with the form: it takes the focus, and Tab must have the form to move to.
        <Suspense key={screen} fallback={<Loading />}>
          {head()}
          {!held && !pause && stage()}
        </Suspense>
      )}
    </section>
  );
}
