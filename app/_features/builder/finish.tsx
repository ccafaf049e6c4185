import { FastForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { LedgerCheck } from '../character/use-ledger-check';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { deferred } from '../ui/deferred';
import { Loading } from '../ui/states';
import { HopeField } from './hope-field';
import { ActionBar, StageTitle, ToolButton, type Controls } from './stage';

const FinishTerms = deferred(
  () => import('./finish-terms').then((module) => module.FinishTerms),
  <Loading />,
);

interface FinishButtonProps {
  character: CharacterView;
  check: LedgerCheck;
  start(): void;
}

export function FinishButton({ character, check, start }: FinishButtonProps): ReactNode {
  if (check.fault || check.warning) return null;
  return (
    <Confirm
      trigger={
        <ToolButton>
          <FastForward /> Finish for me
        </ToolButton>
      }
      title={`Finish this ${character.phase ? 'growth' : 'character'} for you?`}
      description="Muster makes each remaining choice, towards your hope if you name one. You can stop it at any step."
      action="Finish it"
      look="primary"
      busy={false}
      run={async () => {
        start();
        return true;
      }}
    >
      <HopeField character={character} />
      <FinishTerms />
    </Confirm>
  );
}

interface FinishingProps {
  held: boolean;
  controls: Controls;
  stop(): void;
  /** Says whom it waits for, at the end of a chapter. */
  children: ReactNode;
}

export function Finishing({ held, controls, stop, children }: FinishingProps): ReactNode {
  return (
    <>
      <StageTitle title="Finishing for you" />
      <p role="status" className="text-dim">
        {held
          ? 'Waiting for your GM to approve a roll. It goes on when they have, as long as this page is open.'
          : 'The sheet and the story fill in as it goes.'}
      </p>
      {children}
      <ActionBar controls={{ ...controls, undo: null }}>
        <Button onClick={stop}>
          <Square /> Stop here
        </Button>
      </ActionBar>
    </>
  );
}
