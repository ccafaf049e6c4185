import { quoted } from '@/lib/words';
import { foldName, type Workbook } from '../workbook';
import { fieldOf, fieldsOf, isOwnId, type ListShape, type Shape } from '../shape';
import type { Cells } from '../tree';
import { namesOf, readCell } from './cells';
import { ENTRY, leaf, ROLL, type Column } from './column';
import { readList, saysAnd, saysOr } from './lists';
import { ReadFailure } from './read-failure';
import { innerColumns, keyedColumns, placeColumns } from './nested';

/**
 * The column for effects or conditions. Its text may also set the row's checkboxes ("−2 Dex, forced out"), and say
 * whether all or any are needed.
 */
function effectsColumn(workbook: Workbook, shape: ListShape, siblings: Shape[]): Column {
  const needs = siblings.find(({ labels }) => labels?.all && labels.any);
  return {
    ...leaf(workbook, shape, () => [shape.key], namesOf(shape), true),
    kind: 'effects',
    write(row, text) {
      const also: Cells = {};
      const [any, all] = [!!needs && saysOr(text), saysAnd(text)];
      if (any && (all || /[,;](?!\s*or\s)/i.test(text)))
        return new ReadFailure(
          () => `${quoted(text)} must need all of its parts, or any one. Put “and” or “or” between all.`,
        );
      const entries = readList(shape, any ? text.replace(/\sor\s|\//gi, ';') : text, (piece) => {
        const tick = siblings.find(
          (each) => each.kind === 'flag' && namesOf(each).map(foldName).includes(foldName(piece)),
        );
        return tick ? void (also[tick.key] = true) : readCell(workbook, shape.item, piece);
      });
      if (entries instanceof ReadFailure) return entries;
      if (needs && entries.length > 1 && (any || all)) also[needs.key] = any ? 'any' : 'all';
      return { ...row, ...also, [shape.key]: entries };
    },
  };
}

function columnsFor(workbook: Workbook, list: ListShape, field: Shape): Column[] {
  if (field.kind === 'list') {
    if (field.item.kind === 'union') return [effectsColumn(workbook, field, fieldsOf(list))];
    if (field.each) return keyedColumns(workbook, field);
    if (field.item.kind === 'group' && !field.item.phrases) return [];
    if (field.faces ?? field.per) return placeColumns(workbook, field);
  }
  if (field.kind === 'group' && !field.phrases) return innerColumns(workbook, field);
  const isEnd = !!list.covers && ['from', 'to'].includes(field.key);
  const usual = !isEnd && field.kind !== 'flag' && (!field.optional || field.kind === 'number');
  const column = leaf(workbook, field, () => [field.key], namesOf(field), usual);
  return [isEnd ? { ...column, partOf: ROLL.label } : column];
}

/** Every column that a table pasted into this list can have, in the order of its schema. */
export function columnsOf(workbook: Workbook, list: ListShape, rolled: boolean): Column[] {
  const roll = rolled ? [ROLL] : [];
  if (list.item.kind !== 'group')
    return [...roll, leaf(workbook, list.item, () => [ENTRY], [...namesOf(list.item), list.label], true)];
  const named = !!fieldOf(list, 'name');
  const fields = fieldsOf(list).filter((field) =>
    isOwnId(field) ? field.titled : field.key !== 'off' && !(named && list.each?.includes(field.key)),
  );
  return [...roll, ...fields.flatMap((field) => columnsFor(workbook, list, field))];
}
