import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, type ComponentProps, type ReactNode } from 'react';
import type { Path } from '@/lib/packs/tree';

// The path that is open in the editor is kept in the URL, so that Back works and a problem can link to its cell.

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

/** Scrolls to the cell at a path, or to its nearest rendered ancestor. */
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
        // Deferred until any dialog has closed and restored the focus.
        setTimeout(() => (window.location.search === hrefOf(to) ? show(to) : goTo(to)));
      }}
      {...props}
    />
  );
}
