import escapeHtml from 'escape-html';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { EMPTY_SHEET_CONTEXT, type SheetContext } from '@/lib/engine/sheet';
import type { System } from '@/lib/engine/system';
import type { SheetCopy } from '@/lib/views/sheet-copy';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { allOf } from '@/lib/words';
import { withoutMentions, outlineOf, withoutGrid, type Block, type Run } from './outline';

const TAGS = { bold: 'strong', italic: 'em', underline: 'u' };

/** Foundry turns `[[…]]` into a roll and `@UUID[…]` into a link, even in escaped text, so both are broken up. */
const html = (text: string): string => escapeHtml(withoutMentions(text).replace(/\[(?=\[)/g, '[\u200B'));

const runHtml = ({ text, style }: Run): string =>
  style ? `<${TAGS[style]}>${html(text)}</${TAGS[style]}>` : html(text);

function blockHtml(block: Block): string {
  const { kind, lines } = withoutGrid(block);
  const each = (tag: string): string =>
    lines.map((line) => `<${tag}>${line.map(runHtml).join('')}</${tag}>`).join('');
  return kind === 'list' ? `<ul>${each('li')}</ul>` : each('p');
}

export function foundryExporter(system: System): NonNullable<System['foundry']> {
  if (system.foundry) return system.foundry;
  const others = allOf(SYSTEMS.flatMap(({ name, foundry }) => (foundry ? name : [])));
  throw new Refusal(`There is no Foundry export for ${system.name}, only for ${others}.`);
}

export function foundryOf(
  character: Character,
  copy: SheetCopy,
  { play, names }: SheetContext = EMPTY_SHEET_CONTEXT,
): object {
  const { system, rules } = character.standing.game;
  const actorOf = foundryExporter(system);
  const { life, prompt } = replayOf(character);
  if (prompt) throw new Refusal('A Foundry actor needs a finished character.');
  const biography = outlineOf(copy)
    .map(({ title, blocks }) => `<h3>${html(title)}</h3>${blocks.map(blockHtml).join('')}`)
    .join('');
  const { name, origin, status, marks, attempts, lastEntry } = copy;
  return {
    ...actorOf({ name, values: life.values, tables: rules.pack.tables, play, names, biography, html }),
    flags: { muster: { ...lastEntry, origin, status, marks, attempts } },
  };
}
