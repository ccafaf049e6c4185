import { withoutPauses, type Pausing } from '@/lib/pauses';
import {
  meaningOf,
  rangeInWords,
  valueInWords,
  valuesOf,
  type HouseRule,
  type HouseValue,
} from '@/lib/engine/house-rules';
import type { Provenance } from '@/lib/engine/pack';
import { Workbook } from '../workbook';
import { houseRowsIn, tableMarks, type SourceMark } from '../marks';
import { shapeOf } from '../shape';
import type { Game, System } from '@/lib/engine/system';
import { layoutOf, type Layout } from './layout';

export type { Card, Grid, Layout } from './layout';

export interface RuleEntry {
  id: string;
  name: string;
  summary: string;
  /** The title of the step that it changes. */
  step: string;
  range: string;
  byTheBook: string;
  value: string;
  /** What each value does. For a range of numbers, only the book's value and the current one. */
  meanings: { value: string; meaning: string }[];
}

export interface TableEntry extends Provenance {
  id: string;
  rows: number;
  /** See `tableMarks`. */
  marks: SourceMark[];
  /** The indexes of the GM's rows, in a table that also has built-in rows. */
  houseRows: number[];
  layout: Layout;
}

/** A game's rules as plain data, so that the rules page depends on no system. */
export interface Rulebook extends Pick<System, 'name' | 'summary' | 'credit' | 'chapters' | 'rulings'> {
  houseRules: RuleEntry[];
  tables: TableEntry[];
}

const meaningsOf = (rule: HouseRule, inForce: HouseValue): RuleEntry['meanings'] =>
  valuesOf(rule)
    .filter((value) => rule.type !== 'number' || value === rule.default || value === inForce)
    .map((value) => ({ value: valueInWords(value), meaning: meaningOf(rule, value) }));

export function* writeRulebook({ system, rules }: Game): Pausing<Rulebook> {
  const { name, summary, credit, chapters, rulings } = system;
  const workbook = new Workbook(shapeOf(system.packSchema).tables, rules.pack.tables);
  const tables: TableEntry[] = [];
  // Follow the schema, which has the book's order. A stored pack has its keys sorted.
  for (const { key: id } of workbook.shape.fields) {
    const table = rules.pack.tables[id];
    if (!table) continue;
    yield;
    const marked = { marks: tableMarks(system, id, table), houseRows: houseRowsIn(system, id, table) };
    tables.push({ ...table, ...marked, id, rows: table.rows.length, layout: yield* layoutOf(workbook, id) });
  }
  return {
    name,
    summary,
    credit,
    chapters,
    rulings,
    houseRules: system.houseRules.map((rule) => ({
      id: rule.id,
      name: rule.name,
      summary: rule.summary,
      step: chapters.find(({ id }) => id === rule.chapter)?.title ?? 'Once the life is complete',
      range: rangeInWords(rule),
      byTheBook: valueInWords(rule.default),
      value: valueInWords(rules.houseRules[rule.id] ?? null),
      meanings: meaningsOf(rule, rules.houseRules[rule.id] ?? null),
    })),
    tables,
  };
}

export const rulebookOf = (game: Game): Rulebook => withoutPauses(writeRulebook(game));
