import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { Credit } from '@/lib/views/sheet';
import { houseRulesText } from '@/lib/views/findings';
import { caveatsText, sourcesOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { BYTE_ORDER_MARK, csvLine } from './csv-line';

type Cells = Map<string, string | number | undefined>;

/**
 * A character's cells by group, so that a skill that only the last character has still gets a column among the skills.
 */
export type CsvRow = Map<string, Cells>;

/** Turns a sheet's "+1" and "−2" into numbers, so that a spreadsheet can add them up. */
const cellOf = (value: SheetItem['value']): SheetItem['value'] =>
  typeof value === 'string' && /^[+−]\d+$/.test(value) ? Number(value.replace('−', '-')) : value;

function sectionCells({ title, layout, items, inVitals = [], figure, glossary }: SheetSection): Cells {
  if (glossary || (figure && items.length === 0)) return new Map();
  if (layout === 'tags') return new Map([[title, items.map(({ label }) => label).join('; ')]]);
  if (layout === 'prose')
    return new Map([[title, items.map(({ label, value }) => `${label}: ${value}`).join('\n')]]);
  const cells: Cells = new Map();
  for (const { label, value, notation, note, max, cell: given } of [...inVitals, ...items]) {
    const column = `${title}: ${label}`;
    // A cell has no underline or italic, so use the notation's spoken form.
    const cell = layout === 'tracks' ? max : (given ?? notation?.spoken ?? cellOf(value) ?? note);
    cells.set(column, cells.has(column) ? `${cells.get(column)}; ${cell}` : cell);
    if (layout === 'tracks') cells.set(`${column} marked`, value ?? 0);
  }
  return cells;
}

const changedIn = (sections: readonly SheetSection[], credits: readonly Credit[]): string =>
  sections
    .flatMap(({ items }) => items)
    .flatMap((item) => sourcesOf(item, credits).map((source) => `${item.label} (${source})`))
    .join('; ');

export function csvRowOf(copy: SheetCopy, player = ''): CsvRow {
  const { name, pronouns, system, sheet, origin, status, attempts, lastEntry } = copy;
  const before = {
    Name: name,
    Pronouns: pronouns,
    Player: player,
    System: system.name,
    Summary: sheet.headline,
    Origin: origin,
    Status: status,
    Approval: copy.approval,
    Marks: copy.marks.join(' '),
  };
  const after = {
    'Not by the server’s dice': copy.interventions.join(' '),
    'Changed values': changedIn(sheet.sections, copy.credits),
    'House rules': houseRulesText(copy.houseRules),
    'Not from the book': caveatsText(copy.caveats),
    Id: lastEntry.character,
    'Last entry': lastEntry.seq,
    'Last hash': lastEntry.hash,
    Attempt: attempts?.number,
    'Attempts started': attempts?.started,
    'Other attempts dropped': attempts && attempts.abandoned + attempts.retired,
  };
  return new Map<string, Cells>([
    ['before', new Map(Object.entries(before))],
    ...sheet.sections.map((section) => [`section ${section.title}`, sectionCells(section)] as const),
    ['after', new Map(Object.entries(after))],
  ]);
}

export function csvOf(rows: readonly CsvRow[]): string {
  const groups = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort(
    (a, b) => Number(a === 'after') - Number(b === 'after'),
  );
  const columns = groups.flatMap((group) =>
    [...new Set(rows.flatMap((row) => [...(row.get(group)?.keys() ?? [])]))].map((name) => ({ group, name })),
  );
  const records = rows.map((row) => columns.map(({ group, name }) => row.get(group)?.get(name)));
  const lines = [columns.map(({ name }) => name), ...records].map((cells) =>
    csvLine(cells.map((cell) => (typeof cell === 'string' ? cell.trim() : cell))),
  );
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
