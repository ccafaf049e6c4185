import { useEffect, useEffectEvent } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { conflicts, type Fields } from '@/lib/edits';

type Value = Fields[string];
type Kept<Of> = Record<string, { from: Of; to: Of }>;

export interface Edits<Of extends Value = string> {
  /** What is saved, with the edits over it. */
  values: Record<string, Of>;
  saved: Record<string, Of>;
  /** The edited fields alone, and what each was when its editing began. These are what a form sends. */
  changed: Record<string, Of>;
  seen: Record<string, Of>;
  /** The edited fields that have been saved elsewhere since. */
  conflicts: string[];
  /** Edits fields. Giving one its saved value drops its edit. */
  set(values: Record<string, Of>): void;
  /** Settles a conflict in favour of the edit. */
  keep(id: string): void;
  /** Call once the server has saved `changed`. Anything typed since is kept. */
  sent(): void;
}

const trimmed = <Of>(value: Of): Of => (typeof value === 'string' ? (value.trim() as Of) : value);

/**
 * State for a form whose data can also be changed elsewhere. Only the edited fields are stored, in local storage, so
 * the rest follow the server. Forms with the same key share their edits.
 */
export function useEdits<Of extends Value = string>(key: string, saved: Record<string, Of>): Edits<Of> {
  const [all = {}, store] = useLocalStorageState<Kept<Of>>(`muster:edits:${key}`);
  const own = Object.entries(all).filter(([id, { to }]) => id in saved && to !== saved[id]);
  const changed = Object.fromEntries(own.map(([id, { to }]) => [id, to]));
  const seen = Object.fromEntries(own.map(([id, { from }]) => [id, from]));

  /** `change` gives a field's new edit, or nothing to drop it. */
  function update(
    ids: string[],
    change: (id: string, edit?: Kept<Of>[string]) => Kept<Of>[string] | false,
  ): void {
    store((kept = {}) => {
      const others = Object.entries(kept).filter(([id]) => !ids.includes(id));
      const edits = ids.map((id) => [id, change(id, kept[id])]).filter(([, edit]) => edit);
      return Object.fromEntries([...others, ...edits]) as Kept<Of>;
    });
  }

  // An edit may be saved without this form knowing, as when a reply is lost, so drop edits that match what is saved.
  const dropSaved = useEffectEvent(() => {
    const done = Object.keys(all).filter((id) => all[id]?.to === saved[id]);
    if (done.length > 0) update(done, () => false);
  });
  const version = JSON.stringify(saved);
  useEffect(() => dropSaved(), [version]);

  return {
    values: { ...saved, ...changed },
    saved,
    changed,
    seen,
    conflicts: conflicts(saved, seen, Object.fromEntries(own.map(([id, { to }]) => [id, trimmed(to)]))),
    set: (values) =>
      update(Object.keys(values), (id, edit) => {
        const to = values[id]!;
        return to !== saved[id] && { from: edit ? edit.from : saved[id]!, to };
      }),
    keep: (id) => update([id], (_, edit) => !!edit && { ...edit, from: saved[id]! }),
    sent: () =>
      update(
        Object.keys(changed),
        (id, edit) => !!edit && edit.to !== changed[id] && { from: trimmed(changed[id]!), to: edit.to },
      ),
  };
}
