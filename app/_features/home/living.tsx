'use client';

import clsx from 'clsx';
import { Pause, Play, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Beat, SampleLife } from '@/lib/views/sample-life';
import { Banner, Emblem } from '../ui/art';
import { Die } from '../ui/die';
import { accent } from '../ui/layout';
import { Caveats } from '../ui/rule-notes';
import { ToneMark } from '../ui/tone';
import { useShowing } from './use-showing';

const COLOURS: Record<Beat['tone'], string> = {
  plain: 'text-accent',
  triumph: 'text-good',
  disaster: 'text-bad',
};

const CONTROL = 'grid size-10 place-items-center rounded-md text-dim transition hover:bg-well hover:text-ink';

/** It grows from nothing, and so pushes the earlier lines up. */
function Arriving({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <li className="grid animate-unfold">
      <div className="min-h-0">
        <div className={clsx('mt-1 flex items-center gap-3 rounded-md px-3 py-2', className)}>{children}</div>
      </div>
    </li>
  );
}

function Told({ beat: { chapter, story, tone, dice }, latest }: { beat: Beat; latest: boolean }): ReactNode {
  return (
    <Arriving className={clsx(COLOURS[tone], (latest || tone !== 'plain') && 'bg-current/8')}>
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 text-xs text-dim">
          <ToneMark tone={tone} /> {chapter}
        </p>
        <p className="text-ink">{story}</p>
      </div>
      <div className="flex gap-1">
        {dice.map((die, index) => (
          <Die key={index} {...die} className="size-8 animate-land" />
        ))}
      </div>
    </Arriving>
  );
}

/** Tells one life after another, in a box that never changes its size. */
export function Living({ lives }: { lives: readonly SampleLife[] }): ReactNode {
  const { life, told, playing, setPlaying, next, show } = useShowing(lives);
  if (!life) return null;
  const { system, name, headline, beats, caveats } = life;
  return (
    <section aria-label="A life being lived" style={accent(system.hue)} className="min-w-0">
      <div className="panel pb-2 sm:pb-2">
        <Banner art={system.art} />
        <div className="mt-3">
          <h2 className="text-2xl">{name}</h2>
          <p className="truncate text-sm text-accent">
            {[system.baseGame, system.name].filter(Boolean).join(' · ')}
          </p>
        </div>
        <ol
          key={system.id}
          className="-mx-3 flex h-64 flex-col justify-end overflow-hidden mask-t-from-80% pb-3 sm:h-72"
        >
          {beats.slice(0, told).map((beat, index) => (
            <Told key={index} beat={beat} latest={index === told - 1} />
          ))}
          {told > beats.length && (
            <Arriving className="bg-accent text-page">
              <Emblem art={system.art} className="size-9" />
              <p>
                <span className="block text-xs">Ready to play</span>{' '}
                <span className="font-display text-lg leading-snug font-semibold">{headline}</span>
              </p>
            </Arriving>
          )}
        </ol>
        <div aria-hidden className="-mx-4 h-px bg-line sm:-mx-6">
          <div
            className="h-full bg-accent transition-[width]"
            style={{ width: `${(100 * told) / (beats.length + 1)}%` }}
          />
        </div>
        <div className="-mx-2 flex gap-1 pt-2">
          {lives.map((each, index) => (
            <button
              key={each.system.id}
              type="button"
              title={each.system.name}
              aria-label={`Watch a life in ${each.system.name}`}
              aria-pressed={each === life}
              className={clsx(CONTROL, 'aria-pressed:bg-accent/12 aria-pressed:text-accent')}
              onClick={() => show(index)}
            >
              <Emblem art={each.system.art} className="size-6" />
            </button>
          ))}
          <button
            type="button"
            aria-label={playing ? 'Pause' : 'Play'}
            className={clsx(CONTROL, 'ml-auto')}
            onClick={() => setPlaying(!playing)}
          >
            {playing ? <Pause className="size-5" /> : <Play className="size-5" />}
          </button>
          <button type="button" aria-label="What happens next" className={CONTROL} onClick={next}>
            <StepForward className="size-5" />
          </button>
        </div>
      </div>
      <div className="mt-1 min-h-10 px-1 sm:min-h-6">
        <Caveats tables={caveats} />
      </div>
    </section>
  );
}
