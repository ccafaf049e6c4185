import type { Paragraph, PhrasingContent, RootContent, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { SheetCopy } from '@/lib/views/sheet-copy';
import { cellText, withoutMentions, outlineOf, type Block, type Line, type Run } from './outline';

function phrase({ text, style }: Run): PhrasingContent[] {
  const children: PhrasingContent[] = [{ type: 'text', value: withoutMentions(text) }];
  if (style === 'bold') return [{ type: 'strong', children }];
  if (style === 'italic') return [{ type: 'emphasis', children }];
  // Markdown has no underline. This is the tag for it that forums let through.
  if (style === 'underline')
    return [{ type: 'html', value: '<ins>' }, ...children, { type: 'html', value: '</ins>' }];
  return children;
}

const paragraph = (line: Line): Paragraph => ({ type: 'paragraph', children: line.flatMap(phrase) });

const tableRow = (cells: string[]): TableRow => ({
  type: 'tableRow',
  children: cells.map((text) => ({ type: 'tableCell', children: phrase({ text }) })),
});

function nodesOf(block: Block): RootContent[] {
  if (block.kind === 'grid') {
    const rows = block.rows.map(({ label, cells }) => [label, ...cells.map(cellText)]);
    return [{ type: 'table', children: [['', ...block.columns], ...rows].map(tableRow) }];
  }
  const paragraphs = block.lines.map(paragraph);
  if (block.kind === 'lines') return paragraphs;
  return [
    {
      type: 'list',
      spread: false,
      children: paragraphs.map((item) => ({ type: 'listItem', children: [item] })),
    },
  ];
}

export function markdownOf(copy: SheetCopy): string {
  const children = outlineOf(copy).flatMap(({ title, blocks }, index): RootContent[] => [
    { type: 'heading', depth: index === 0 ? 1 : 2, children: phrase({ text: title }) },
    ...blocks.flatMap(nodesOf),
  ]);
  return toMarkdown({ type: 'root', children }, { bullet: '-', extensions: [gfmToMarkdown()] });
}
