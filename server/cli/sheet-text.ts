import type { RuleInForce } from '@/lib/engine/house-rules';
import type { Character } from '@/lib/engine/review/character';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { portraitOf } from '@/lib/engine/view';
import { printable } from './files';

export const houseRulesText = (rules: readonly RuleInForce[]): string =>
  rules.map(({ name, value }) => `${name}: ${value}`).join('; ') || 'none';

function sectionLines({ title, layout, items, empty }: SheetSection): string[] {
  if (items.length === 0) return empty ? ['', title, `  ${empty}`] : [];
  const width = Math.max(...items.map(({ label }) => label.length));
  const line = ({ label, value, note, max }: SheetItem): string => {
    const shown = layout === 'tracks' ? '[ ]'.repeat(max ?? 0) : value;
    return `  ${label.padEnd(width)}  ${[shown, note && `(${note})`].filter((part) => part !== undefined).join('  ')}`;
  };
  return ['', title, ...items.map((item) => line(item).trimEnd())];
}

export function sheetText(character: Character): string {
  const { sheet, story, houseRules, caveats } = portraitOf(character);
  const notBook = caveats.map(({ title, source }) => `${title} (${source})`).join(', ');
  const lines = [
    `${character.standing.game.system.name}: ${sheet.headline}`,
    ...sheet.sections.flatMap(sectionLines),
    '',
    'Life',
    ...story.map(({ sentences }) => `  ${sentences.join(' ')}`),
    '',
    `House rules: ${houseRulesText(houseRules)}`,
    ...(notBook ? [`Tables that are not the book's own: ${notBook}`] : []),
  ];
  return lines.map(printable).join('\n');
}
