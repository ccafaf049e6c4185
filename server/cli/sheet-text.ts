import type { Figure } from '@/lib/engine/figures';

import type { Character } from '@/lib/engine/review/character';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { portraitOf, type Credit } from '@/lib/engine/view';
import { houseRulesText } from '@/lib/engine/view/findings';
import { printable } from './files';

function inColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd(),
  );
}

function figureRows(figure: Figure): string[][] {
  if (figure.kind !== 'grid') return figure.rows.map(({ label, value }) => [label, value]);
  const rows = figure.rows.map(({ label, cells }) => [
    label,
    ...cells.map((cell) => (cell?.mark ? `${cell.text} (${cell.mark})` : (cell?.text ?? ''))),
  ]);
  return [['', ...figure.columns], ...rows];
}

function sectionLines(section: SheetSection, credits: readonly Credit[]): string[] {
  const { title, layout, items, figure, empty } = section;
  const row = ({ id, label, value, total, note, max }: SheetItem): string[] => {
    const rules = new Set(credits.filter((credit) => credit.id === id).map(({ source }) => `[${source}]`));
    const shown = layout === 'tracks' ? '[ ]'.repeat(max ?? 0) : value;
    const parts = [shown, total === undefined ? total : `total ${total}`, note && `(${note})`, ...rules];
    return [label, parts.filter((part) => part !== undefined).join('  ')];
  };
  const lines = [...inColumns(items.map(row)), ...(figure ? inColumns(figureRows(figure)) : [])];
  if (lines.length === 0) return empty ? ['', title, `  ${empty}`] : [];
  return ['', title, ...lines];
}

export function sheetText(character: Character): string {
  const { sheet, story, houseRules, credits, interventions, caveats } = portraitOf(character);
  const notBook = caveats.map(({ title, source }) => `${title} (${source})`).join(', ');
  const lines = [
    `${character.standing.game.system.name}: ${sheet.headline}`,
    ...sheet.sections.flatMap((section) => sectionLines(section, credits)),
    '',
    'Life',
    ...story.map(({ caption, sentences }) => `  ${caption ? `${caption}: ` : ''}${sentences.join(' ')}`),
    '',
    `House rules: ${houseRulesText(houseRules)}`,
    ...interventions,
    ...(notBook ? [`Tables that are not the book's own: ${notBook}`] : []),
  ];
  return lines.map(printable).join('\n');
}
