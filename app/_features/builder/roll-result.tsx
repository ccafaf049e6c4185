import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Tone } from '@/lib/engine/prompts/roll';
import { headlinesOf, restOfRow, type Headline, type Landed } from '@/lib/views/result';
import { allOf } from '@/lib/words';
import { EffectTags, ToneMark } from '../ui/tone';
import { revealTop } from '../ui/top-of-view';
import { areNamed, Dice } from './dice-tray';
import { RollTables } from './roll-table';

/** Rays and hazard stripes, so that neither tone rests on colour. */
const BANDS: Record<Tone, string> = {
  plain: '',
  triumph:
    'rounded-md border-4 border-double border-good bg-[repeating-conic-gradient(at_100%_0,color-mix(in_oklab,var(--good)_11%,var(--panel))_0_5deg,var(--panel)_5deg_10deg)] px-3 py-2',
  disaster:
    'border-y-6 bg-bad/8 px-3 py-2 [border-image:repeating-linear-gradient(-45deg,var(--bad)_0_8px,transparent_8px_16px)_6]',
};

function Told({ text, tone }: Headline): ReactNode {
  return (
    <div className={clsx('animate-reveal', BANDS[tone])}>
      <ToneMark tone={tone} />
      <p className="font-display text-xl leading-snug font-semibold">{text} </p>
    </div>
  );
}

/** Three to a line even on a phone, in small type and with bare tags, so that the next prompt stays on screen. */
const DENSE =
  'grid-cols-3 max-sm:-mx-1 max-sm:gap-x-1 max-sm:gap-y-1.5 max-sm:**:gap-x-0.5 max-sm:**:gap-y-0 max-sm:**:text-xs max-sm:**:data-tag:border-0 max-sm:**:data-tag:bg-transparent max-sm:**:data-tag:p-0 max-sm:[&_.eyebrow>svg]:size-3';

function Numbers({ batch, headlines }: { batch: Landed[]; headlines: Headline[] }): ReactNode {
  const named = areNamed(batch.map(({ roll }) => roll));
  const many = batch.length > 3;
  const look = clsx('animate-land text-accent', many ? 'size-7' : batch.length > 1 ? 'size-8' : 'size-11');
  return (
    <ul
      className={clsx(
        'grid gap-x-3 gap-y-2',
        batch.length > 6 ? DENSE : many && 'grid-cols-2 sm:grid-cols-3',
      )}
    >
      {batch.map((landed) => {
        const { roll, line } = landed;
        const tags = <EffectTags {...line} />;
        // "Strength 7" can head its own dice, which saves a line for each of many.
        const tagsLead = named && many && !!roll.name && !!line.effects[0]?.startsWith(roll.name);
        return (
          <li key={line.seq} className="flex flex-wrap content-start items-center gap-x-2 gap-y-1 text-sm">
            {named && (
              <span
                className={clsx(
                  'text-dim',
                  many ? 'flex w-full flex-wrap items-center gap-1' : 'w-20 leading-tight sm:w-32',
                )}
              >
                {tagsLead ? tags : roll.name} <ToneMark tone={line.tone} bare />
              </span>
            )}
            <Dice roll={roll} line={line} look={look} />
            <span className="contents *:animate-reveal">
              <span className="text-dim empty:hidden">{restOfRow(landed, headlines)}</span>{' '}
              {!tagsLead && tags}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Room for a prompt's title, its first option and its button. */
const PROMPT_PX = 420;

interface RollResultProps {
  /** Empty when there is no result to show. */
  batch: Landed[];
  /** What can be done about the result. */
  children: ReactNode;
}

/** What the latest dice did: the story, then the numbers, then the odds on request. The next prompt follows it. */
export function RollResult({ batch, children }: RollResultProps): ReactNode {
  const [first] = batch;
  const seq = first?.line.seq;
  const card = useRef<HTMLDivElement>(null);
  // A sticky button can be pressed from anywhere on the page. Show the result, with room below for the next prompt.
  useEffect(() => {
    if (seq === undefined || !card.current) return;
    revealTop(card.current.closest('section'));
    if (card.current.getBoundingClientRect().bottom > innerHeight - PROMPT_PX) card.current.scrollIntoView();
  }, [seq]);

  const headlines = headlinesOf(batch);
  const lines = batch.map(({ line }) => line);
  // The status is there before it has anything to say, or a screen reader would not announce it.
  return (
    <div ref={card} data-start={seq} className={first ? 'rounded-md bg-well px-3 pt-3 pb-1' : 'sr-only'}>
      <div role="status" aria-label="Your roll">
        {first && (
          <div key={seq} className="space-y-2">
            <span className="sr-only">You rolled {allOf(lines.map(({ total }) => String(total)))}. </span>
            <p className="eyebrow">{first.roll.title} </p>
            {headlines.map((headline, index) => (
              <Told key={index} {...headline} />
            ))}
            <Numbers batch={batch} headlines={headlines} />
          </div>
        )}
      </div>
      {first && (
        <div key={seq} className="relative mt-1">
          <div className="absolute top-0 right-0 -mr-2 flex min-h-9 items-center">{children}</div>
          <details>
            <summary className="w-fit py-2 text-sm text-dim">Table and odds</summary>
            <RollTables rolls={batch.map(({ roll }) => roll)} lines={lines} />
          </details>
        </div>
      )}
    </div>
  );
}
