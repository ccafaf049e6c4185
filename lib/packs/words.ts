import { tableDiceInWords, type TableDice } from '@/lib/dice/table-dice';
import { rangeInWords, signed } from '@/lib/words';
import type { Workbook } from './workbook';
import { fieldOf, fieldsOf, isOwnId, labelFrom, type GroupShape, type ListShape, type Shape } from './shape';
import { cellsOf, childAt, groupFor, isBlank, itemsOf, type Cells, type Node, type Path } from './tree';

export const PLACEHOLDER = /\{(-?)(\w+)\}/g;

const isUnsaid = (field: Shape, value: unknown): boolean =>
  isBlank(value) || value === false || value === field.start || (Array.isArray(value) && value.length === 0);

function groupInWords(workbook: Workbook, shape: GroupShape, cells: Cells, lead?: string): string {
  const said = shape.fields.filter((field) => !isOwnId(field) && !isUnsaid(field, cells[field.key]));
  const phrase = shape.phrases?.find(
    (phrase) =>
      said.every(({ key }) => phrase.includes(`{${key}}`)) &&
      [...phrase.matchAll(PLACEHOLDER)].every(([, , key = '']) => !isBlank(cells[key])),
  );
  if (phrase) {
    return phrase.replace(PLACEHOLDER, (_, __, key: string) => {
      const field = fieldOf(shape, key);
      return (field && inWords(workbook, field, cells[key])) || '…';
    });
  }
  const parts = shape.fields
    .filter((field) => said.includes(field) || (field.start !== undefined && !isBlank(cells[field.key])))
    .map((field) => {
      const words = inWords(workbook, field, cells[field.key]);
      if (field.kind === 'flag') return field.label;
      return field.kind === 'number' ? `${field.label} ${words}` : words;
    });
  return lead && parts.length === 0 ? lead : `${lead ? `${lead}: ` : ''}${parts.join(', ')}`;
}

function listInWords(workbook: Workbook, shape: ListShape, items: unknown[]): string {
  const [set] =
    Object.entries(shape.sets ?? {}).find(
      ([, ids]) => ids.length === items.length && ids.every((id) => items.includes(id)),
    ) ?? [];
  const between = shape.joiner ? ` ${shape.joiner} ` : shape.item.kind === 'group' ? '; ' : ', ';
  return set ?? items.map((item) => inWords(workbook, shape.item, item) || '…').join(between);
}

/** A value as a person would write it. Empty for a blank one. */
export function inWords(workbook: Workbook, shape: Shape, value: unknown): string {
  if (isBlank(value)) return '';
  switch (shape.kind) {
    case 'text':
      return String(value);
    case 'number':
      return shape.signed ? signed(Number(value)) : String(value).replace('-', '−');
    case 'flag':
      return value ? 'yes' : 'no';
    case 'choice':
      return workbook.nameOf(shape, value) ?? String(value);
    case 'list':
      return shape.dice ? tableDiceInWords(value as TableDice) : listInWords(workbook, shape, itemsOf(value));
    default: {
      const group = groupFor(shape, value);
      return group
        ? groupInWords(workbook, group, cellsOf(value), shape === group ? undefined : group.label)
        : '';
    }
  }
}

/** The fields that tell a list's entries apart, where those are not its ids. */
export const keysOf = (list: ListShape): Shape[] =>
  fieldsOf(list).filter(({ key }) =>
    (list.each ?? (list.distinct === true ? [] : list.distinct))?.includes(key),
  );

const isScalar = (value: unknown): boolean => !isBlank(value) && typeof value !== 'object';

/** How messages refer to an entry of a list: by its name, its roll, or its position. */
export function entryName(workbook: Workbook, list: ListShape, entry: unknown, index: number): string {
  const cells = cellsOf(entry);
  if (fieldOf(list, 'name') && isScalar(cells.name)) return String(cells.name).slice(0, 80);
  if (list.faces) return `Roll ${index + 1}`;
  const keys = keysOf(list).filter(({ key }) => isScalar(cells[key]));
  if (keys.length > 0) {
    const words = (key: Shape): string =>
      `${key.kind === 'number' ? `${key.label} ` : ''}${inWords(workbook, key, cells[key.key])}`;
    return keys.map(words).join(', ').slice(0, 160);
  }
  const id = fieldOf(list, 'id');
  if (isOwnId(id) && id.titled && isScalar(cells.id)) return labelFrom(String(cells.id).slice(0, 80));
  if (list.covers && [cells.from, cells.to].some(isScalar)) return `Roll ${rangeInWords(cells)}`;
  const column = list.per && workbook.rowsOf(list.per)[index];
  return list.per && column
    ? entryName(workbook, workbook.listAt([list.per, 'rows']).shape, column, index)
    : `Row ${index + 1}`;
}

/** Names the table, the row and the column that a path leads to. */
export function placeOf(workbook: Workbook, path: Path): string {
  const parts: string[] = [];
  let node: Node | undefined = workbook.root;
  for (const [depth, key] of path.entries()) {
    const { shape }: Node = node;
    node = childAt(node, key);
    if (!node) break;
    if (depth === 0) parts.push(workbook.titleOf(String(key)));
    else if (shape.kind !== 'list') parts.push(key === 'rows' ? '' : node.shape.label);
    else if (shape.item.kind === 'group' || shape.faces || shape.per)
      parts.push(entryName(workbook, shape, node.value, Number(key)));
  }
  return parts.filter(Boolean).join(', ');
}
