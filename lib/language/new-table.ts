import { isMap } from 'yaml';
import { readTableDice } from '@/lib/dice/table-dice';
import { totalsIn, waysOf } from '@/lib/dice/ways';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { idOf } from './ids';
import { name as nameSchema, read } from './parts';
import { follow } from './source';
import { columnAt, endOf, inline, startOf, textOf, withEntries } from './splice';
import { outlineOf } from './write-tables';

/** The text with one more table, which has a single row to change or to paste over. */
export function withNewTable(text: string, title: string, dice = ''): string {
  const { tables, source } = outlineOf(text);
  const name = inline(read(nameSchema, { value: title, path: [] }));
  if (Object.hasOwn(tables, idOf(title)))
    throw new Refusal(`There is already a table called ${quoted(title)}.`);
  const totals = dice ? totalsIn(waysOf(readTableDice(dice))) : [];
  const row = `{ ${dice && `roll: ${totals[0]}-${totals.at(-1)}, `}name: Nothing yet }`;
  const lines = [
    `${name}:`,
    ...(dice ? [`  dice: ${inline(dice)}`, '  rows:', `    - ${row}`] : [`  - ${row}`]),
  ];
  const { node, offset, whole } = follow(source.document, ['tables']);
  if (!whole) return `${text.trimEnd()}\n\ntables:\n  ${lines.join('\n  ')}\n`;
  if (!isMap(node) || node.items.length === 0)
    return text.slice(0, offset) + text.slice(offset).replace(/.*/, () => `tables:\n  ${lines.join('\n  ')}`);
  const added = node.flow
    ? `${name}: { ${dice && `dice: ${inline(dice)}, `}rows: [${row}] }`
    : lines.join(`\n${' '.repeat(columnAt(text, startOf(node)))}`);
  const entries = [...node.items.map((pair, was) => ({ was, text: textOf(text, pair) })), { text: added }];
  return text.slice(0, startOf(node)) + withEntries(text, node, entries) + text.slice(endOf(text, node));
}
