import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import type { Pack, Table } from '@/lib/engine/pack';
import { tableHash as hashOfTable } from '@/lib/engine/hashes';
import type { Packs } from '@/server/features/packs/packs';
import { useTRPC } from '../client/api';

const PAUSE_MS = 500;

/** The unsaved tables, each with the hash of the table that it was edited from. */
type Edits = Record<string, { base: string; table: Table }>;

const NONE: Edits = {};

export const tableHash = (table: Table | undefined): string => (table ? hashOfTable(table) : '');

export interface PackDraft {
  pack: Pack;
  change(tables: Pack['tables']): void;
  unsaved: boolean;
  error: { message: string } | null;
  retry(): void;
  /** Another GM's versions of the tables that this GM has unsaved edits to. */
  conflicts: Pack['tables'];
  resolve(table: string, keep: 'mine' | 'theirs'): void;
}

/** The draft with this GM's edits. They are saved after a pause in typing, and kept in local storage until then. */
export function usePackDraft(campaignId: string, packs: Packs): PackDraft {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [edits, setEdits] = useLocalStorageState(`muster:draft:pack:${campaignId}`, { defaultValue: NONE });
  const stored = packs.draft ?? packs.published;
  const filter = trpc.pack.get.queryFilter({ campaignId });
  const { mutate, reset, isPending, error, variables } = useMutation(
    trpc.pack.save.mutationOptions({
      async onSuccess(saved, { edits: sent }) {
        await queries.cancelQueries(filter);
        queries.setQueryData(trpc.pack.get.queryKey({ campaignId }), saved);
        const { tables } = saved.draft ?? saved.published;
        const rebased = (id: string, base: string): string =>
          sent.some((edit) => edit.id === id) ? tableHash(tables[id]) : base;
        setEdits((now) =>
          Object.fromEntries(
            Object.entries(now).map(([id, { base, table }]) => [id, { base: rebased(id, base), table }]),
          ),
        );
      },
      onError: () => queries.invalidateQueries(filter),
    }),
  );

  const { pack, due, conflicts } = useMemo(() => {
    const due = Object.entries(edits)
      .filter(([id, { table }]) => tableHash(table) !== tableHash(stored.tables[id]))
      .map(([id, edit]) => ({ id, ...edit }));
    const moved = ([id, table]: [string, Table]): boolean =>
      due.some((edit) => edit.id === id && edit.base !== tableHash(table));
    return {
      pack: {
        ...stored,
        tables: { ...stored.tables, ...Object.fromEntries(due.map(({ id, table }) => [id, table])) },
      },
      due,
      conflicts: Object.fromEntries(Object.entries(stored.tables).filter(moved)),
    };
  }, [edits, stored]);

  const disputed = Object.keys(conflicts).length > 0;
  const failed = !!error && JSON.stringify(variables?.edits) === JSON.stringify(due);
  useEffect(() => {
    if (isPending || disputed || failed) return;
    const settle = (): void => (due.length > 0 ? mutate({ campaignId, edits: due }) : setEdits(NONE));
    const timer =
      Object.keys(edits).length > 0 ? setTimeout(settle, due.length > 0 ? PAUSE_MS : 0) : undefined;
    return () => clearTimeout(timer);
  }, [campaignId, disputed, due, edits, failed, isPending, mutate, setEdits]);

  return {
    pack,
    change(tables) {
      const changed = Object.entries(tables).map(([id, table]) => [
        id,
        { base: edits[id]?.base ?? tableHash(stored.tables[id]), table },
      ]);
      setEdits({ ...edits, ...Object.fromEntries(changed) });
    },
    unsaved: isPending || due.length > 0,
    error: failed && !disputed ? error : null,
    retry: reset,
    conflicts: isPending ? {} : conflicts,
    resolve(id, keep) {
      const { [id]: mine, ...others } = edits;
      setEdits(
        keep === 'mine' && mine
          ? { ...others, [id]: { ...mine, base: tableHash(stored.tables[id]) } }
          : others,
      );
    },
  };
}
