import { quoted } from '@/lib/words';
import type { Workbook } from './workbook';
import { familiesIn } from './cell-check';
import { backlinksTo, lists } from './companions';
import type { Problems } from './problem';
import { fieldOf, fieldsOf, type Shape } from './shape';
import { cellsOf, childrenOf, type Node } from './tree';

function* unlisted(workbook: Workbook, table: string): Problems {
  for (const link of backlinksTo(workbook, table)) {
    const message = link.field.unlisted;
    if (!message) continue;
    const owners = workbook.rowsOf(link.table).filter(({ off }) => !off);
    for (const [index, { id, off }] of workbook.rowsOf(table).entries()) {
      if (!off && !owners.some((row) => lists(link, row, id)))
        yield { path: [table, 'rows', index], message };
    }
  }
}

/** Whether players choose a list's rows by name, so that names should differ. Rolled results may repeat. */
const isOffered = (shape: Shape): boolean =>
  shape.kind === 'list' && !shape.faces && !shape.covers && !!fieldOf(shape, 'name');

/** Normalises a name for comparison. Signs and digits stay: Shield +1 is not Shield −1. */
const asRead = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

function* namesakes(workbook: Workbook, offeredTogether: readonly Node[]): Problems {
  const earlier = new Map<string, Node>();
  for (const row of offeredTogether.filter(({ shape }) => isOffered(shape)).flatMap(childrenOf)) {
    const { name, off } = cellsOf(row.value);
    if (off || typeof name !== 'string' || !name) continue;
    const first = earlier.get(asRead(name));
    earlier.set(asRead(name), first ?? row);
    if (!first) continue;
    const other =
      first.path[0] === row.path[0]
        ? 'An earlier row'
        : `A row of ${workbook.titleOf(String(first.path[0]))}`;
    yield {
      path: row.path,
      message: `${other} is also named ${quoted(name)}, so players cannot tell them apart.`,
    };
  }
}

/** Finds what is valid but probably a mistake. */
export function* warningsIn(workbook: Workbook): Problems {
  const families = familiesIn(workbook.shape).map(({ refers = [] }) => refers);
  const compared = new Set<string>();
  for (const { key: table } of workbook.shape.fields) {
    yield* unlisted(workbook, table);
    const list = workbook.listAt([table, 'rows']);
    if (!compared.has(table)) {
      const kin = new Set([table, ...families.filter((family) => family.includes(table)).flat()]);
      const fresh = [...kin].filter((id) => !compared.has(id));
      for (const id of fresh) compared.add(id);
      yield* namesakes(
        workbook,
        fresh.map((id) => workbook.listAt([id, 'rows'])),
      );
    }
    if (!fieldsOf(list.shape).some(isOffered)) continue;
    for (const cell of childrenOf(list).flatMap(childrenOf)) yield* namesakes(workbook, [cell]);
  }
}
