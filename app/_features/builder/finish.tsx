import { FastForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LedgerCheck } from '../character/use-ledger-check';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { deferred } from '../ui/deferred';
import { Loading } from '../ui/states';
import { ActionBar, StageTitle, ToolButton, type Controls } from './stage';

const FinishTerms = deferred(
  () => import('./finish-terms').then((module) => module.FinishTerms),
  <Loading />,
);

export function FinishButton({ check, start }: { check: LedgerCheck; start(): void }): ReactNode {
  if (check.fault || check.warning) return null;
  return (
    <Confirm
      trigger={
        <ToolButton>
          <FastForward /> Finish for me
        </ToolButton>
      }
      title="Finish this character for you?"
      description="The automatic player makes each remaining choice at random, leaning to what suits the character. You can stop it at any step."
      action="Finish it"
      look="primary"
      busy={false}
      run={async () => {
        start();
        return true;
      }}
    >
      <FinishTerms />
    </Confirm>
  );
}

interface FinishingProps {
  held: boolean;
  controls: Controls;
  stop(): void;
}

export function Finishing({ held, controls, stop }: FinishingProps): ReactNode {
  return (
    <>
      <StageTitle title="Finishing for you" />
      <p role="status" className="text-dim">
        {held
          ? 'Waiting for your GM to approve a roll. It goes on when they have, as long as this page is open.'
          : 'The sheet and the story fill in as it goes.'}
      </p>
      <ActionBar controls={{ ...controls, undo: null }}>
        <Button onClick={stop}>
          <Square /> Stop here
        </Button>
      </ActionBar>
    </>
  );
}
