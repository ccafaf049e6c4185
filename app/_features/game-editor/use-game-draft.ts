import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { sizeOfGame } from '@/lib/language/game-packs';
import { hashOfText } from '@/lib/ledger/chain';
import type { Packs } from '@/server/features/packs/packs';
import { isUnanswered, useTRPC } from '../client/api';
import { statusOf } from '../client/errors';

/** A large text waits longer, to stay within the server's limit on kilobytes a minute. */
const pauseFor = (text: string): number => Math.max(800, text.length / 80);

const RETRY_MS = 4_000;

/** Tabs share the edit. One leaves it this long to the tab that typed it, lest both write to the storage at once. */
const OTHER_TAB_MS = 10_000;

export interface GameDraft {
  text: string;
  change(text: string): void;
  unsaved: boolean;
  /** Whether unsaved text would outlast a reload. */
  kept: boolean;
  error: { message: string } | null;
  retry?(): void;
  /** The saved text, if it was changed elsewhere while this one was being edited. */
  theirs?: string;
  keepMine(): void;
  dropMine(): void;
}

function sizeProblem(text: string): Error | null {
  try {
    sizeOfGame(text);
    return null;
  } catch (error) {
    return error as Error;
  }
}

/** The game's text with this GM's edits. They are saved after a pause in typing, and kept in local storage until then. */
export function useGameDraft(campaignId: string, packs: Packs): GameDraft {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const key = `muster:draft:game:${campaignId}`;
  // A text that the server is not yet known to have. Only typing writes it, so one tab's save cannot undo another's keys.
  const [edit, setEdit, { removeItem, isPersistent }] = useLocalStorageState<string>(key);
  // The hashes of the text that it began from, and of each that has been sent since. The server may hold any of them,
  // since a reply can be lost. Any other text there is someone else's.
  const [bases = [], setBases] = useLocalStorageState<string[]>(`${key}:bases`);
  const [typedHere, setTypedHere] = useState(edit);
  const stored = (packs.draft ?? packs.published).text ?? '';
  const base = useMemo(() => hashOfText(stored), [stored]);
  const filter = trpc.pack.get.queryFilter({ campaignId });
  const { mutate, reset, isPending, error, variables } = useMutation(
    trpc.pack.write.mutationOptions({
      onMutate({ text }) {
        const sent = hashOfText(text);
        setBases((now = []) => [...now.filter((each) => each !== sent), sent]);
      },
      async onSuccess(saved, { text }) {
        await queries.cancelQueries(filter);
        queries.setQueryData(trpc.pack.get.queryKey({ campaignId }), saved);
        // Later than the query's own update, or the page would see its old text as someone else's.
        await new Promise((resolve) => setTimeout(resolve));
        const sent = hashOfText(text);
        setBases((now = []) => (now.includes(sent) ? now.slice(now.indexOf(sent)) : [...now, sent]));
      },
      onError: () => void queries.invalidateQueries(filter),
    }),
  );

  const [text, edited] = [edit ?? stored, edit !== undefined];
  const tooLarge = useMemo(() => sizeProblem(text), [text]);
  const disputed = text !== stored && !bases.includes(base) && !isPending;
  const due = edited && (text !== stored || bases.at(-1) !== base);
  const failed = variables?.text === text && variables.base === base ? error : null;
  const passes = isUnanswered(failed) || statusOf(failed) === 429;
  const wait = text !== typedHere ? OTHER_TAB_MS : !due ? 0 : failed ? RETRY_MS : pauseFor(text);
  useEffect(() => {
    if (!edited || isPending || disputed || tooLarge || (failed && due && !passes)) return;
    const settle = (): void => (due ? mutate({ campaignId, text, base }) : removeItem());
    const timer = setTimeout(settle, wait);
    return () => clearTimeout(timer);
  }, [
    base,
    campaignId,
    disputed,
    due,
    edited,
    failed,
    isPending,
    mutate,
    passes,
    removeItem,
    text,
    tooLarge,
    wait,
  ]);

  return {
    text,
    change(typed) {
      setTypedHere(typed);
      if (!edited) setBases([base]);
      setEdit(typed);
    },
    unsaved: isPending || due,
    kept: isPersistent,
    error: disputed || !due ? null : (tooLarge ?? (statusOf(error) === 409 ? null : error)),
    retry: tooLarge ? undefined : reset,
    theirs: disputed ? stored : undefined,
    keepMine() {
      setTypedHere(text);
      setBases([base]);
    },
    dropMine: removeItem,
  };
}
