import type { Figure, Grid, Notation } from '@/lib/engine/figures';
import { isShown, type SheetItem, type SheetSection } from '@/lib/engine/sheet';
import type { Credit } from '@/lib/views/sheet';
import { houseRulesText } from '@/lib/views/findings';
import { caveatsText, approvalSummary, sourcesOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { passageText } from '@/lib/story/asides';
import { counted } from '@/lib/words';

// A sheet as plain headings and lines, which each export format then escapes and marks up.

export interface Run {
  text: string;
  style?: 'bold' | 'italic' | 'underline';
}

export type Line = Run[];

export type Block = { kind: 'lines' | 'list'; lines: Line[] } | Grid;

export interface Part {
  title: string;
  blocks: Block[];
}

const plain = (text: string): Line => [{ text }];

const labelled = (label: string, rest: Line): Line =>
  rest.length > 0 ? [{ text: `${label}:`, style: 'bold' }, { text: ' ' }, ...rest] : plain(label);

export const linesOf = (text: string): string[] =>
  text.split(/[\n\r\u2028\u2029]/).flatMap((line) => line.trim() || []);

const valueOf = ({ value, notation }: { value?: string | number; notation?: Notation }): Line =>
  notation?.runs ?? (value === undefined ? [] : plain(String(value)));

function asideOf(item: SheetItem, credits: readonly Credit[]): Line {
  const remarks = [item.total !== undefined && `total ${item.total}`, item.note, item.flag].filter(Boolean);
  return [
    ...(remarks.length > 0 ? plain(` (${remarks.join(', ')})`) : []),
    ...sourcesOf(item, credits).map((source) => ({ text: ` [${source}]` })),
  ];
}

const figureBlocks = (figure: Figure): Block[] => [
  figure.kind === 'grid'
    ? figure
    : { kind: 'list', lines: figure.rows.map((row) => labelled(row.label, valueOf(row))) },
  { kind: 'lines', lines: figure.note ? [plain(figure.note)] : [] },
];

function itemsBlock({ layout, items, empty }: SheetSection, credits: readonly Credit[]): Block {
  if (items.length === 0) return { kind: 'lines', lines: empty ? [plain(empty)] : [] };
  const line = (item: SheetItem, value: Line): Line => [
    ...labelled(item.label, value),
    ...asideOf(item, credits),
  ];
  switch (layout) {
    case 'prose':
      return {
        kind: 'lines',
        lines: items.flatMap((item) => [
          [{ text: item.label, style: 'bold' as const }, ...asideOf(item, credits)],
          ...linesOf(String(item.value ?? '')).map(plain),
        ]),
      };
    case 'tracks':
      return {
        kind: 'list',
        lines: items.map((item) =>
          line(
            item,
            plain(counted(item.max ?? 0, 'box', 'boxes') + (item.value ? `, ${item.value} marked` : '')),
          ),
        ),
      };
    default:
      return { kind: 'list', lines: items.map((item) => line(item, valueOf(item))) };
  }
}

export const sectionPart = (section: SheetSection, credits: readonly Credit[]): Part => ({
  title: section.title,
  blocks: [itemsBlock(section, credits), ...(section.figure ? figureBlocks(section.figure) : [])],
});

const partOf = (title: string, kind: 'lines' | 'list', lines: Line[]): Part => ({
  title,
  blocks: [{ kind, lines }],
});

const hasText = (block: Block): boolean => block.kind === 'grid' || block.lines.length > 0;

/** The first part is headed by the character's name. */
export function outlineOf(copy: SheetCopy): Part[] {
  const { name, pronouns, system, sheet, story, houseRules, credits, interventions, caveats } = copy;
  const status = [approvalSummary(copy), ...copy.marks].filter(Boolean).join(' ');
  const parts = [
    partOf(name, 'lines', [
      plain([pronouns, sheet.headline, system.name].filter(Boolean).join(' · ')),
      [{ text: status, style: 'italic' }],
    ]),
    ...sheet.sections.filter(isShown).map((section) => sectionPart(section, credits)),
    partOf(
      'Life story',
      'list',
      story.map((passage) => labelled(passage.caption ?? passage.chapter.title, plain(passageText(passage)))),
    ),
    partOf('Not by the server’s dice', 'list', interventions.map(plain)),
    partOf('Rules', 'lines', [
      labelled('House rules', plain(houseRulesText(houseRules))),
      ...houseRules.map(({ summary }) => plain(summary)),
      ...(caveats.length > 0
        ? [[{ text: `Not from the book: ${caveatsText(caveats)}.`, style: 'italic' as const }]]
        : []),
      plain(system.credit),
    ]),
  ];
  return parts.flatMap(({ title, blocks }) =>
    blocks.some(hasText) ? { title, blocks: blocks.filter(hasText) } : [],
  );
}

export const cellText = (cell: Grid['rows'][number]['cells'][number]): string =>
  cell?.mark ? `${cell.text} (${cell.mark})` : (cell?.text ?? '');

/** For a markup that has no tables, a grid is a list with a line for each row. */
export function withoutGrid(block: Block): Exclude<Block, Grid> {
  if (block.kind !== 'grid') return block;
  const lines = block.rows.map(({ label, cells }) => {
    const filled = cells.flatMap((cell, index) => (cell ? `${block.columns[index]} ${cellText(cell)}` : []));
    return labelled(label, plain(filled.join(', ')));
  });
  return { kind: 'list', lines };
}

/** Puts text on one line, with a zero-width space after each @, so that no site finds a mention in it. */
export const withoutMentions = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replaceAll('@', '@\u200B');
