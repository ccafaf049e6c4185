import type { Figure } from '@/lib/engine/figures';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { Credit } from '@/lib/views/sheet';
import { houseRulesText } from '@/lib/views/findings';
import { caveatsText, sourcesOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { cellText } from '../exports/outline';
import { printable } from './files';

function inColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd(),
  );
}

function figureRows(figure: Figure): string[][] {
  if (figure.kind !== 'grid') return figure.rows.map(({ label, value }) => [label, value]);
  const rows = figure.rows.map(({ label, cells }) => [label, ...cells.map(cellText)]);
  return [['', ...figure.columns], ...rows];
}

function sectionLines(section: SheetSection, credits: readonly Credit[]): string[] {
  const { title, layout, items, figure, empty } = section;
  const row = (item: SheetItem): string[] => {
    const { label, value, total, note, max } = item;
    const rules = sourcesOf(item, credits).map((source) => `[${source}]`);
    const shown = layout === 'tracks' ? '[ ]'.repeat(max ?? 0) : value;
    const parts = [shown, total === undefined ? total : `total ${total}`, note && `(${note})`, ...rules];
    return [label, parts.filter((part) => part !== undefined).join('  ')];
  };
  const lines = [...inColumns(items.map(row)), ...(figure ? inColumns(figureRows(figure)) : [])];
  if (lines.length === 0) return empty ? ['', title, `  ${empty}`] : [];
  return ['', title, ...lines];
}

export function sheetText(copy: SheetCopy): string {
  const { system, marks, sheet, story, houseRules, credits, interventions, caveats } = copy;
  const notBook = caveatsText(caveats);
  const lines = [
    `${system.name}: ${sheet.headline}`,
    marks.join(' '),
    ...sheet.sections.flatMap((section) => sectionLines(section, credits)),
    '',
    'Life',
    ...story.map(({ caption, sentences }) => `  ${caption ? `${caption}: ` : ''}${sentences.join(' ')}`),
    '',
    `House rules: ${houseRulesText(houseRules)}`,
    ...houseRules.map(({ summary }) => `  ${summary}`),
    ...interventions,
    ...(notBook ? [`Tables that are not the book's own: ${notBook}`] : []),
    system.credit,
  ];
  return lines.map(printable).join('\n');
}
