import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, type ComponentProps, type ReactNode } from 'react';
import type { Path } from '@/lib/packs/tree';

// Where the editor is open stands in the address, so Back works and a problem can link to its cell.

export const cellId = (path: Path): string => `cell-${path.join('.')}`;

const hrefOf = (path: Path): string => (path.length > 0 ? `?at=${path.join('.')}` : 'pack');

export const goTo = (path: Path): void => window.history.pushState(null, '', hrefOf(path));

export function usePlace(): Path {
  const at = useSearchParams().get('at');
  return useMemo(() => at?.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)) ?? [], [at]);
}

function show(path: Path): void {
  const cell = path
    .map((_, cut) => document.getElementById(cellId(path.slice(0, path.length - cut))))
    .find(Boolean);
  if (!cell || cell.matches('h2')) window.scrollTo(0, 0);
  else cell.scrollIntoView({ block: 'center' });
  (cell?.querySelector<HTMLElement>('input, select, textarea, button') ?? cell)?.focus({
    preventScroll: true,
  });
}

/** Brings the cell at a path into view, or the nearest thing round it that is drawn. */
export function useShown(path: Path): void {
  useEffect(() => show(path), [path]);
}

export function PlaceLink({ to, onClick, ...props }: ComponentProps<'a'> & { to: Path }): ReactNode {
  return (
    <a
      href={hrefOf(to)}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        onClick?.(event);
        // After a dialog has closed and given the focus back.
        setTimeout(() => (window.location.search === hrefOf(to) ? show(to) : goTo(to)));
      }}
      {...props}
    />
  );
}
