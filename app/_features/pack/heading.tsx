import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Path } from '@/lib/packs/tree';
import { cellId, PlaceLink } from './place';

interface HeadingProps {
  path: Path;
  title: string;
  back: { to: Path; label: string };
  children: ReactNode;
}

export function Heading({ path, title, back, children }: HeadingProps): ReactNode {
  return (
    <header>
      <PlaceLink
        to={back.to}
        className="eyebrow -ml-1 inline-flex min-h-7 max-w-full items-center hover:text-ink"
      >
        <ChevronLeft className="size-4 shrink-0" />
        <span className="truncate">{back.label}</span>
      </PlaceLink>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h2 id={cellId(path)} tabIndex={-1} className="mr-auto min-w-0 text-2xl outline-none">
          {title}
        </h2>
        {children}
      </div>
    </header>
  );
}
