import { Dices, SlidersHorizontal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandNotice } from '../character/command-notice';
import { Button } from '../ui/button';
import { PlayCard } from './play-card';
import type { Roll } from './use-roll';

interface ResultDockProps {
  /** Of what was tapped. Without one, the dock is shut. */
  label?: string;
  roll: Roll;
  change(opener: HTMLElement): void;
  close(): void;
  children: ReactNode;
}

/** Holds the latest tap's result at the foot of the screen, wherever the page is scrolled to. */
export function ResultDock({ label, roll, change, close, children }: ResultDockProps): ReactNode {
  const { play, busy } = roll;
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-0 bottom-0 z-20 m-0 sm:p-4 print:hidden"
    >
      {label && (
        <section
          aria-label="Your roll"
          className="pointer-events-auto mx-auto flex max-w-xl animate-arrive gap-1 rounded-t-xl border border-accent bg-panel py-2 pr-1 pl-3 shadow-[0_0_2rem_rgb(0_0_0/0.3)] sm:rounded-xl"
        >
          <style>{'html { scroll-padding-bottom: 11rem } body { padding-bottom: 11rem }'}</style>
          <div tabIndex={0} className="max-h-[40vh] min-h-20 min-w-0 flex-1 space-y-2 overflow-y-auto py-1">
            {children}
            <CommandNotice sender={roll} />
            {play && <PlayCard key={play.id} play={play} landing />}
            {busy && (
              <p aria-hidden className="flex items-center gap-2 text-dim">
                <Dices className="size-8" /> Rolling {label}…
              </p>
            )}
          </div>
          <div className="flex flex-col items-end justify-between">
            <Button
              look="quiet"
              aria-label="Put the roll away"
              className="size-11 min-h-0! p-0!"
              onClick={close}
            >
              <X />
            </Button>
            <Button
              look="quiet"
              aria-label="Roll again, with options"
              title="Roll again, with options"
              aria-haspopup="dialog"
              className="size-11 min-h-0! p-0!"
              onClick={({ currentTarget }) => change(currentTarget)}
            >
              <SlidersHorizontal />
            </Button>
          </div>
        </section>
      )}
    </div>
  );
}
