import { createContext, use, useDeferredValue, useMemo, useState } from 'react';
import type { Pack } from '@/lib/engine/pack';
import type { Book } from '@/lib/engine/packs/book';
import { withCell } from '@/lib/engine/packs/edit';
import { bookOf, firstOf, problemsIn } from '@/lib/engine/packs/inspect';
import type { Problem } from '@/lib/engine/packs/problem';
import { withSource } from '@/lib/engine/packs/sources';
import type { Path } from '@/lib/engine/packs/tree';
import { warningsIn } from '@/lib/engine/packs/warnings';
import type { System } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import type { CampaignView } from '@/server/services/campaigns';
import type { Packs } from '@/server/services/packs';
import { tableHash, usePackDraft, type PackDraft } from './use-pack-draft';

const MOST_UNDO = 50;

export interface Editing {
  campaign: CampaignView;
  system: System;
  packs: Packs;
  draft: PackDraft;
  book: Book;
  problems: Problem[];
  warnings: Problem[];
  /** Takes on whatever tables differ. */
  apply(book: Book): void;
  set(path: Path, value: unknown): void;
  /** None while there is nothing to take back, or when it would take back another GM's work too. */
  undo?(): void;
}

interface Step {
  /** Typing in one cell is one step. */
  cell?: string;
  before: Pack['tables'];
  after: Pack['tables'];
}

export function useEditing(campaign: CampaignView, packs: Packs): Editing {
  const system = findSystem(campaign.system.id);
  const draft = usePackDraft(campaign.id, packs);
  const { pack } = draft;
  const book = useMemo(() => bookOf(system.packSchema, pack), [system, pack]);
  const checked = useDeferredValue(pack);
  const findings = useMemo(
    () => ({
      problems: problemsIn(system.packSchema, checked),
      warnings: firstOf(warningsIn(bookOf(system.packSchema, checked))),
    }),
    [system, checked],
  );
  const [steps, setSteps] = useState<Step[]>([]);
  const last = steps.at(-1);

  function apply({ tables }: Book, cell?: string): void {
    const step: Step = { cell, before: {}, after: {} };
    for (const [id, builtIn] of Object.entries(system.pack.tables)) {
      const [before, after] = [pack.tables[id], tables[id]];
      if (!before || !after || before === after) continue;
      step.before[id] = before;
      step.after[id] = withSource(builtIn, after);
    }
    draft.change(step.after);
    setSteps(
      cell && last?.cell === cell
        ? steps.with(-1, { ...last, after: step.after })
        : [...steps.slice(-MOST_UNDO), step],
    );
  }

  const stands =
    last &&
    Object.entries(last.after).every(([id, table]) => tableHash(table) === tableHash(pack.tables[id]));
  function undo(): void {
    draft.change(last?.before ?? {});
    setSteps(steps.slice(0, -1));
  }

  const set = (path: Path, value: unknown): void =>
    apply(withCell(book, path, value), typeof value === 'object' ? undefined : path.join());
  return { campaign, system, packs, draft, book, ...findings, apply, set, undo: stands ? undo : undefined };
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditor(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This belongs inside the pack editor');
  return editing;
}
