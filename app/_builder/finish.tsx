import { FastForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { UNWRITTEN } from '@/lib/engine/helping';
import type { Check } from '../_character/use-witness';
import { Button } from '../_ui/button';
import { Confirm } from '../_ui/confirm';
import { ActionBar, StageTitle, ToolButton, type Controls } from './stage';

export function FinishButton({ check, start }: { check: Check; start(): void }): ReactNode {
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
      <ul className="list-disc space-y-1 pl-5 text-sm">
        <li>The dice are rolled just as when you click.</li>
        <li>Each roll stands, and locks in the choices before it. No mulligan is spent.</li>
        <li>
          Where words are needed, it puts “{UNWRITTEN}” for you to change, and stops at any that would be
          final.
        </li>
        <li>Naming and submitting are left to you.</li>
      </ul>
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
