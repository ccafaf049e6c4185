import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { isTemporary } from '@/lib/temporary-origin';

const neverChanges = (): (() => void) => () => undefined;

/**
 * Whether this page is at a tunnel's temporary address. What the browser stores there is lost when the address changes.
 */
export const useTemporaryAddress = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => isTemporary(location.origin),
    () => false,
  );

/** Elsewhere, edits wait in the browser for the next visit. Here they cannot, so leaving asks first. */
export function useUnsavedGuard(changed: object): boolean {
  const atRisk = useTemporaryAddress() && Object.keys(changed).length > 0;
  useEffect(() => {
    if (!atRisk) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [atRisk]);
  return atRisk;
}

export function UnsavedNote({ edits }: { edits: { changed: object } }): ReactNode {
  const atRisk = useUnsavedGuard(edits.changed);
  return (
    atRisk && <p className="text-sm text-warn">Not saved yet. Only what you save will be here next time.</p>
  );
}
