import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import type { Art } from '@/lib/engine/art';
import { bandsOf, PLAIN_DESIGN, type Sheet, type SheetDesign } from '@/lib/engine/sheet';
import type { SheetView } from '@/lib/views/sheet';
import { Emblem } from '../ui/art';
import { Caveats, HouseRules } from '../ui/rule-notes';
import { Section } from './sheet-section';

// The parts of a sheet on screen. They need an `@container` ancestor, and use two columns when it is wide.

const MASTHEADS: Record<SheetDesign['masthead'], string> = {
  band: 'rounded-md bg-accent text-page',
  frame: 'border-2 border-t-8 border-accent [&>svg]:text-accent',
  orbit: 'rounded-3xl bg-accent/12 px-5 [&>img]:rounded-full [&>svg]:text-accent',
  stripe: 'border-l-8 border-accent bg-ink text-page dark:bg-well dark:text-ink dark:[&>svg]:text-accent',
};

export function Portrait({ src, className }: { src: string; className: string }): ReactNode {
  // eslint-disable-next-line @next/next/no-img-element -- it is small already, and Next's optimiser would cache it for anyone
  return <img src={src} alt="Portrait" className={clsx('shrink-0 rounded-md object-cover', className)} />;
}

interface MastheadProps {
  sheet: Sheet;
  art?: Art;
  pronouns?: string;
  /** The URL of the portrait. */
  portraitUrl?: string;
  action?: ReactNode;
}

export function Masthead({
  sheet: { design = PLAIN_DESIGN, headline },
  art,
  pronouns,
  portraitUrl,
  action,
}: MastheadProps): ReactNode {
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-lg">{design.form}</h2>
        {action}
      </div>
      {(headline || pronouns || portraitUrl) && (
        <div className={clsx('flex items-center gap-4 p-3', MASTHEADS[design.masthead])}>
          {portraitUrl ? (
            <Portrait src={portraitUrl} className="size-20 @xl:size-28" />
          ) : (
            art && <Emblem art={art} className="size-10 @xl:size-14" />
          )}
          <div className="min-w-0">
            <p className="font-display text-lg leading-snug font-semibold @xl:text-2xl">{headline}</p>
            {pronouns && <p className="text-sm">{pronouns}</p>}
          </div>
        </div>
      )}
    </div>
  );
}

type SectionProps = ComponentProps<typeof Section>;

interface SheetBodyProps extends Pick<SectionProps, 'changed' | 'credits' | 'explainButton'> {
  sheet: Sheet;
}

export function SheetBody({
  sheet: { design = PLAIN_DESIGN, sections },
  changed,
  credits,
  explainButton,
}: SheetBodyProps): ReactNode {
  const split = { '--split': `${design.split * 100}fr ${100 - design.split * 100}fr` } as CSSProperties;
  return bandsOf(sections).map((band) => (
    <div
      key={band[0]?.[0]?.title}
      style={split}
      className={clsx('grid grid-cols-1 gap-x-6 gap-y-4', band.length > 1 && '@xl:grid-cols-(--split)')}
    >
      {band.map((column, side) => (
        <div key={side} className="min-w-0 space-y-4">
          {column.map((section) => (
            <Section
              key={section.title}
              section={section}
              scores={design.scores}
              changed={changed}
              credits={credits}
              explainButton={
                section.layout === 'tracks' || section.layout === 'prose' ? undefined : explainButton
              }
            />
          ))}
        </div>
      ))}
    </div>
  ));
}

export function SheetRules({
  interventions,
  houseRules,
  caveats,
  brought,
}: Pick<SheetView, 'brought' | 'interventions' | 'houseRules' | 'caveats'>): ReactNode {
  return (
    <>
      {brought && (
        <div>
          <h3 className="eyebrow mb-2">Brought in</h3>
          <p className="text-sm">{brought}</p>
        </div>
      )}
      {interventions.length > 0 && (
        <div>
          <h3 className="eyebrow mb-2">Not by the server’s dice</h3>
          <ul className="text-sm">
            {interventions.map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="space-y-2 border-t border-line pt-4 empty:hidden">
        {houseRules.length > 0 && (
          <>
            <h3 className="eyebrow">House rules</h3>
            <HouseRules rules={houseRules} />
          </>
        )}
        <Caveats tables={caveats} />
      </div>
    </>
  );
}
