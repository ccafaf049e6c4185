import { useMutation } from '@tanstack/react-query';
import { createContext, use, useDeferredValue, useMemo, useState } from 'react';
import { flattened } from '@/lib/edits';
import type { Pack } from '@/lib/engine/pack';
import type { Workbook } from '@/lib/packs/workbook';
import { withCell } from '@/lib/packs/edit';
import { workbookOf, firstOf, problemsIn } from '@/lib/packs/inspect';
import type { Problem } from '@/lib/packs/problem';
import { withSource } from '@/lib/packs/sources';
import type { Path } from '@/lib/packs/tree';
import { warningsIn } from '@/lib/packs/warnings';
import type { System } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Packs } from '@/server/features/packs/packs';
import { useTRPC } from '../client/api';
import { tableHash, type PackDraft } from './use-pack-draft';

const MOST_UNDO = 50;

export interface Editing {
  campaign: CampaignView;
  system: System;
  packs: Packs;
  draft: PackDraft;
  workbook: Workbook;
  problems: Problem[];
  warnings: Problem[];
  /** Applies every table that differs. `houseRules` is an accompanying change, which Undo also reverts. */
  apply(workbook: Workbook, also?: Pick<Step, 'houseRules'>): void;
  set(path: Path, value: unknown): void;
  /** Undefined if there is nothing to undo, or if undoing would also revert another GM's work. */
  undo?(): void;
  undoError: { message: string } | null;
}

interface Step {
  /** Consecutive edits to this cell are one undo step. */
  cell?: string;
  /** The published version at the time. Undo cannot go back past a publication. */
  version: number;
  houseRules?: { before: HouseValues; after: HouseValues };
  before: Pack['tables'];
  after: Pack['tables'];
}

export function useEditing(campaign: CampaignView, packs: Packs, system: System, draft: PackDraft): Editing {
  const { pack } = draft;
  const workbook = useMemo(() => workbookOf(system.packSchema, pack), [system, pack]);
  // They are deferred together, since the schema of a GM's own game changes with its text.
  const checked = useDeferredValue(useMemo(() => ({ schema: system.packSchema, pack }), [system, pack]));
  const findings = useMemo(
    () => ({
      problems: problemsIn(checked.schema, checked.pack),
      warnings: firstOf(warningsIn(workbookOf(checked.schema, checked.pack))),
    }),
    [checked],
  );
  const [steps, setSteps] = useState<Step[]>([]);
  const last = steps.findLast(({ version }) => version === packs.version);
  const update = useMutation(useTRPC().campaign.update.mutationOptions());

  function apply({ tables }: Workbook, { cell, houseRules }: Pick<Step, 'cell' | 'houseRules'> = {}): void {
    const step: Step = { cell, version: packs.version, houseRules, before: {}, after: {} };
    for (const [id, builtIn] of Object.entries(system.pack.tables)) {
      const [before, after] = [pack.tables[id], tables[id]];
      if (!before || !after || before === after) continue;
      step.before[id] = before;
      // A GM's own game has no book to differ from.
      step.after[id] = system.describedBy ? after : withSource(builtIn, after);
    }
    update.reset();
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
    if (last?.houseRules) {
      const { before, after } = last.houseRules;
      update.mutate({ campaignId: campaign.id, houseRules: before, seen: flattened({ houseRules: after }) });
    }
    setSteps(steps.slice(0, -1));
  }

  const set = (path: Path, value: unknown): void =>
    apply(withCell(workbook, path, value), { cell: typeof value === 'object' ? undefined : path.join() });
  return {
    campaign,
    system,
    packs,
    draft,
    workbook,
    ...findings,
    apply,
    set,
    undo: stands ? undo : undefined,
    undoError: update.error,
  };
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditor(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This belongs inside the pack editor');
  return editing;
}
