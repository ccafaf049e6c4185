import { dequal } from 'dequal/lite';
import type { Pack } from '@/lib/engine/pack';
import { atRevision, type System } from '@/lib/engine/system';
import { parseDraft, problemsIn } from './inspect';
import { withSources } from './sources';
import { cellsOf, isCells } from './tree';

const byId = (rows: unknown[]): Map<unknown, unknown> => new Map(rows.map((row) => [cellsOf(row).id, row]));

const haveIds = (rows: unknown): rows is unknown[] =>
  Array.isArray(rows) && !byId(rows).has(undefined) && byId(rows).size === rows.length;

/** The GM's rows in the GM's order, and after them those that the revision adds. */
function mergeRows(before: unknown[], own: unknown[], after: unknown[]): unknown[] {
  const [was, mine, now] = [byId(before), byId(own), byId(after)];
  // A row that the GM added keeps its id, even if the revision has one of that name.
  const kept = [...mine].map(([id, row]) => (was.has(id) ? merge(was.get(id), row, now.get(id)) : row));
  const added = [...now].flatMap(([id, row]) => (was.has(id) || mine.has(id) ? [] : [row]));
  return [...kept, ...added].filter((row) => row !== undefined);
}

/** A three-way merge: applies the changes from `before` to `after` wherever the GM's `own` is unchanged. */
function merge(before: unknown, own: unknown, after: unknown): unknown {
  if (dequal(before, own)) return after;
  if (dequal(before, after)) return own;
  if (haveIds(before) && haveIds(own) && haveIds(after)) return mergeRows(before, own, after);
  if (!isCells(before) || !isCells(own) || !isCells(after) || own.type !== after.type) return own;
  const cells = Object.keys({ ...after, ...own }).map((key) => [
    key,
    merge(before[key], own[key], after[key]),
  ]);
  return Object.fromEntries(cells.filter(([, value]) => value !== undefined));
}

function upgradeOnce(previous: System, system: System, { tables: own }: Pack): Pack {
  const packOf = (tables: Pack['tables']): Pack => withSources(system.pack, { ...system.pack, tables });
  const fits = (tables: Pack['tables']): boolean =>
    problemsIn(system.packSchema, packOf(tables), 1).length === 0;
  const merged = merge(previous.pack.tables, own, system.pack.tables) as Pack['tables'];
  if (fits(merged) || !fits(own)) return packOf(merged);
  // A correction may conflict with the GM's edits, as by referring to a row that they removed. So merge table by table,
  // and leave only the conflicting tables as they were.
  let tables = own;
  for (const [id, table] of Object.entries(merged))
    if (!dequal(table, own[id]) && fits({ ...tables, [id]: table })) tables = { ...tables, [id]: table };
  return packOf(tables);
}

/** Upgrades a pack or a draft to the system's revision. The GM's changes are kept, and all else is updated. */
export function upgradePack(system: System, pack: Pack): Pack {
  const { previous } = system;
  if (!previous || (pack.revision ?? 1) === system.revision) return pack;
  return upgradeOnce(previous, system, upgradePack(previous, pack));
}

/** Reads a pack file of this revision or an earlier one, as a draft of this one. */
export function importDraft(system: System, input: unknown): Pack {
  const { packSchema } = atRevision(system, cellsOf(input).revision ?? 1) ?? system;
  return upgradePack(system, parseDraft(packSchema, input));
}
