import clsx from 'clsx';
import { Hourglass } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Chapter } from '@/lib/engine/life';
import type { CrewMoment } from '@/lib/views/crew';
import type { CrewMember } from '../crew/crew-members';
import { ToneMark } from '../ui/tone';
import { resultOf } from './result-words';

const TONES = {
  plain: 'border-line',
  triumph: 'border-good bg-good/10 py-1 font-medium',
  disaster: 'border-bad bg-bad/10 py-1 font-medium',
};

/** More than any column has room for. */
const MAX_TOLD = 16;

/** The newest is at the foot, and the oldest fade out at the top when there is no more room. */
function Story({ moments }: { moments: CrewMoment[] }): ReactNode {
  const told = moments.filter(({ story, tone }) => story.length > 0 || tone !== 'plain').slice(-MAX_TOLD);
  return (
    <div className="flex min-h-0 flex-1 flex-col-reverse overflow-hidden mt-1 mask-t-from-[calc(100%-1.5em)] max-lg:max-h-48">
      <div className="mb-auto shrink-0 space-y-[0.5em] pt-[1.1em]">
        {told.map((moment, index) => (
          <Fragment key={moment.seq}>
            {moment.chapter !== told[index - 1]?.chapter && (
              <h3 className="eyebrow truncate text-[max(0.75rem,0.65em)]">{moment.chapter}</h3>
            )}
            <p
              className={clsx(
                'animate-arrive rounded-r border-l-2 pr-1 pl-[0.5em] leading-snug',
                TONES[moment.tone],
              )}
            >
              <ToneMark tone={moment.tone} bare /> {moment.story.join(' ') || resultOf(moment)}
            </p>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

interface LifeColumnProps {
  member: CrewMember;
  chapters: readonly Chapter[];
  /** The moments that may be shown so far. */
  moments: CrewMoment[];
  onStage: boolean;
  waiting: boolean;
}

/** One player's life. Its text grows with its width. */
export function LifeColumn({ member, chapters, moments, onStage, waiting }: LifeColumnProps): ReactNode {
  const { name, life, place, done, here } = member;
  return (
    <li
      className={clsx(
        '@container min-h-0 min-w-0 overflow-hidden rounded-xl border bg-panel transition',
        onStage ? 'border-accent ring-2 ring-accent' : 'border-line',
      )}
    >
      <div className="flex h-full flex-col p-[0.8em] lg:text-[clamp(1rem,5.5cqw,1.5rem)]">
        <h2 className="shrink-0 truncate text-[1.4em] leading-tight @max-[14rem]:text-[1.2em]">
          {life?.name || name}
        </h2>
        <p className="line-clamp-2 shrink-0 text-[0.875em] leading-snug text-dim lg:h-[2lh] lg:@xl:h-lh">
          {[life?.name && name, life?.headline, life?.brought && 'brought in'].filter(Boolean).join(' · ')}
        </p>
        <div aria-hidden className="mt-[0.4em] flex shrink-0 gap-0.5">
          {chapters.map(({ id }, index) => (
            <span
              key={id}
              className={clsx(
                'h-1.5 flex-1 -skew-x-12',
                index < done * chapters.length ? 'bg-accent' : 'bg-line',
              )}
            />
          ))}
        </div>
        <p
          className={clsx(
            'mt-[0.4em] flex items-center gap-1.5 font-semibold',
            waiting ? 'text-warn' : 'text-accent',
          )}
        >
          {waiting && <Hourglass aria-hidden className="size-[1em] shrink-0" />}
          <span className="truncate">{waiting ? 'Waiting' : place}</span>
          {here && (
            <span
              role="img"
              aria-label="Here"
              className="ml-auto size-[0.55em] shrink-0 rounded-full bg-good"
            />
          )}
        </p>
        {moments.length > 0 && <Story moments={moments} />}
      </div>
    </li>
  );
}
