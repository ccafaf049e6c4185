import clsx from 'clsx';
import { ChevronLeft } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import type { Art } from '@/lib/engine/art';
import { Emblem, Scene } from './art';
import { Link } from './link';

/** Gives the whole page, dialogs included, a system's accent colour. */
export function PageAccent({ hue }: { hue: number }): ReactNode {
  return <style>{`:root { --hue: ${hue} }`}</style>;
}

/** Gives one element, and all within it, a system's accent colour. */
export const accent = (hue: number): CSSProperties => ({ '--hue': hue }) as CSSProperties;

interface PageHeadProps {
  back?: { href: string; label: string };
  title: string;
  /** The line under the title. */
  children?: ReactNode;
  action?: ReactNode;
  /** A game's art: a banner on a wide screen, and on a narrow one a faint backdrop that takes no room. */
  art?: Art;
}

export function PageHead({ back, title, children, action, art }: PageHeadProps): ReactNode {
  return (
    <header
      className={clsx(
        'mb-4 sm:mb-6',
        art &&
          'relative isolate lg:mb-4 lg:flex lg:min-h-36 lg:flex-col lg:justify-center lg:rounded-lg lg:border lg:border-line lg:bg-panel lg:py-3 lg:pr-[42%] lg:pl-6',
      )}
    >
      {art && (
        <div className="absolute -top-5 -right-3 -z-10 h-21 w-60 overflow-hidden max-lg:mask-b-from-60% max-lg:opacity-40 sm:-top-8 sm:-right-6 sm:h-28 sm:w-md lg:top-0 lg:right-0 lg:h-full lg:w-xl lg:rounded-r-[7px] forced-colors:hidden print:hidden">
          <Scene art={art} className="size-full mask-l-from-50%" />
        </div>
      )}
      {back && (
        <Link
          href={back.href}
          className="eyebrow -ml-1 inline-flex min-h-7 max-w-full self-start items-center hover:text-ink"
        >
          <ChevronLeft className="size-4 shrink-0" />
          <span className="truncate">{back.label}</span>
        </Link>
      )}
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <div className="min-w-0">
          <div className="flex items-center gap-2 sm:gap-3">
            {art && <Emblem art={art} className="size-7 text-accent sm:size-9" />}
            <h1 className="min-w-0 text-2xl sm:text-4xl">{title}</h1>
          </div>
          {children && (
            <div className="mt-1 lg:mt-1.5 flex flex-wrap items-center gap-2 text-sm text-dim *:min-w-0">
              {children}
            </div>
          )}
        </div>
        {action}
      </div>
    </header>
  );
}

interface PanelProps {
  title: string;
  aside?: ReactNode;
  className?: string;
  /** Goes above the title. */
  banner?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, className, banner, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx('panel min-w-0 space-y-4', className)}>
      {banner}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={id} className="min-w-0 text-lg">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
