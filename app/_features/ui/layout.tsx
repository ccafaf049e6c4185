import clsx from 'clsx';
import { ChevronLeft } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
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
}

export function PageHead({ back, title, children, action }: PageHeadProps): ReactNode {
  return (
    <header className="mb-4 sm:mb-6">
      {back && (
        <Link
          href={back.href}
          className="eyebrow -ml-1 inline-flex min-h-7 max-w-full items-center hover:text-ink"
        >
          <ChevronLeft className="size-4 shrink-0" />
          <span className="truncate">{back.label}</span>
        </Link>
      )}
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <div className="min-w-0">
          <h1 className="text-2xl sm:text-4xl">{title}</h1>
          {children && (
            <div className="mt-1 flex flex-wrap items-center gap-2 text-sm text-dim *:min-w-0">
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
  children: ReactNode;
}

export function Panel({ title, aside, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx('panel min-w-0 space-y-4', className)}>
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
