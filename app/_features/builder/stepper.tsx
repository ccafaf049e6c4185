import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';
import { SkillGap } from '../table/skill-gaps';
import { FitReason } from './offer-notes';

interface Step {
  label: string;
  /** If false, the button looks disabled but can still be pressed, so that it can say why. */
  allowed: boolean;
  press(): void;
}

function StepButton({
  step: { label, allowed, press },
  children,
}: {
  step: Step;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      data-repeats
      className={clsx(
        'grid size-11 shrink-0 touch-manipulation place-items-center rounded-md border transition *:size-4',
        allowed ? 'border-edge bg-well hover:border-accent' : 'border-line text-edge',
      )}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface StepperRowProps {
  offer: Offer;
  /** Shown under the label, before the offer's own detail. */
  note?: string;
  /** Whether its list has several groups. */
  grouped?: boolean;
  down: Step;
  up: Step;
  /** The amount. */
  children: ReactNode;
}

const SHORT = 40;

export function StepperRow({
  offer: { id, label, detail, closed, meaning, fit, group },
  note,
  grouped,
  down,
  up,
  children,
}: StepperRowProps): ReactNode {
  const text = [note, closed ?? detail].filter(Boolean).join(' · ');
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center gap-x-1 py-1.5">
      <div className="min-w-0 flex-1 pr-2">
        <p className={clsx('font-medium', closed && 'text-dim')}>{label}</p>
        {text.length <= SHORT && <p className="text-xs text-dim">{text}</p>}
        <SkillGap offer={{ id, closed }} />
      </div>
      {!closed && (
        <>
          <StepButton step={down}>
            <Minus />
          </StepButton>
          <div className="grid min-w-9 justify-items-center gap-0.5 px-1">{children}</div>
          <StepButton step={up}>
            <Plus />
          </StepButton>
        </>
      )}
      <div className="basis-full">
        {!closed && meaning && <p className="pt-0.5 text-sm">{meaning}</p>}
        {text.length > SHORT && <p className="pt-1 text-xs text-dim">{text}</p>}
        <FitReason fit={fit} group={grouped ? group : undefined} />
      </div>
    </div>
  );
}
