import clsx from 'clsx';
import { ArrowDown, ArrowUp, Star, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Trend } from '@/lib/engine/system';
import type { Tone } from '@/lib/engine/prompts/roll';

const MARKS = {
  triumph: { word: 'Triumph', Icon: Star, look: 'text-good [&>svg]:fill-current' },
  disaster: { word: 'Disaster', Icon: TriangleAlert, look: 'text-bad' },
};

/** A triumph or a disaster, as a sign and a word. Where room is short, `bare` leaves the word to screen readers. */
export function ToneMark({ tone, bare }: { tone: Tone; bare?: boolean }): ReactNode {
  if (tone === 'plain') return null;
  const { word, Icon, look } = MARKS[tone];
  return (
    <span className={clsx('eyebrow inline-flex items-center gap-1.5 align-[-0.125em] font-semibold', look)}>
      <Icon aria-hidden className="size-4 shrink-0" />
      <span className={bare ? 'sr-only' : undefined}>{word} </span>
    </span>
  );
}

const TRENDS = {
  gain: { word: 'Gain', Icon: ArrowUp, look: 'border-good/50 text-good' },
  loss: { word: 'Loss', Icon: ArrowDown, look: 'border-dashed border-bad text-bad' },
  neither: { word: '', Icon: undefined, look: 'border-line' },
};

/** A step's changes to the sheet, each marked as a gain or a loss. They flow in the parent's layout. */
export function EffectTags({
  effects,
  trends,
}: {
  effects: readonly string[];
  trends: readonly Trend[];
}): ReactNode {
  return effects.map((effect, index) => {
    const { word, Icon, look } = TRENDS[trends[index] ?? 'neither'];
    return (
      <span
        key={index}
        data-tag
        className={clsx(
          'inline-flex items-center gap-1 rounded border bg-panel px-1.5 text-sm font-medium',
          look,
        )}
      >
        {Icon && <Icon role="img" aria-label={word} className="size-3.5 shrink-0" />}
        {effect}{' '}
      </span>
    );
  });
}
