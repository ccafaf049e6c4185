import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { GROWTH } from '../character/labels';

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

const unlink = (): void => history.replaceState(history.state, '', location.pathname + location.search);

/**
 * Whether the builder is open on a phase, and the way to close it. An award may arrive in the middle of a fight, so it
 * waits until its player follows a link to it, unless it is their own doing.
 */
export function useGrowing({ phase, npc, ledger }: CharacterView, memberId: string): [boolean, () => void] {
  const due = phase?.status === 'draft';
  const linked = useSyncExternalStore(onHashChange, () => location.hash === `#${GROWTH}`);
  const own = !!npc || ledger.findLast(({ kind }) => kind === 'award')?.by === memberId;
  const [wanted, setWanted] = useState<boolean>();
  if (due ? linked && !wanted : wanted !== undefined) setWanted(due || undefined);
  const open = due && (wanted ?? own);

  const wasOpen = useRef(false);
  useEffect(() => {
    // Once it is spent, the panels for play come back above the word on what became of it.
    if (open || (wasOpen.current && !due)) document.getElementById(GROWTH)?.scrollIntoView();
    wasOpen.current = open;
  }, [open, due]);
  useEffect(() => {
    if (linked && !due) unlink();
  }, [linked, due]);

  function close(): void {
    unlink();
    setWanted(false);
  }
  return [open, close];
}
