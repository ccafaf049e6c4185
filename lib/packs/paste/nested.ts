import { oneOf, quoted } from '@/lib/words';
import type { Workbook } from '../workbook';
import { blank } from '../edit';
import { fieldOf, fieldsOf, type ListShape, type Shape } from '../shape';
import { cellsOf, itemsOf, withValue, type Cells } from '../tree';
import { entryName, keysOf } from '../words';
import { namesOf } from './cells';
import { leaf, type Column } from './column';
import { isRead, ReadFailure } from './read-failure';
import { readSpan, saysNothing } from './numbers';

// A field that holds several values is spread over several columns.

/** "Fitness" as `1-5`, or "Fitness Min" and "Fitness Max", for a list with an entry for each ability. */
export function keyedColumns(workbook: Workbook, list: ListShape): Column[] {
  const [key] = keysOf(list);
  const rest = fieldsOf(list).filter((field) => field !== key);
  return (key ? workbook.optionsOf(key).slice(0, 50) : []).flatMap(({ id, name }) => {
    const place = (row: Cells): number =>
      itemsOf(row[list.key]).findIndex((entry) => cellsOf(entry)[key?.key ?? ''] === id);
    const parts = rest.map((field) => {
      const names = namesOf(field).flatMap((each) => [`${name} ${each}`, `${each} ${name}`]);
      const alone = rest.length === 1;
      return leaf(
        workbook,
        field,
        (row) => [list.key, place(row), field.key],
        alone ? [name, ...names] : names,
        alone,
      );
    });
    const [least, most] = parts;
    if (!least || !most || !fieldOf(list, 'max')) return parts;
    const both: Column = {
      label: name,
      names: [name],
      usual: true,
      write(row, text) {
        const span = saysNothing(text) ? {} : readSpan(text.replace('/', '-'));
        if (span instanceof ReadFailure) return span;
        if (/^[\d.]+$/.test(text))
          return new ReadFailure(
            () => `${text} could be a minimum or a maximum. Give both, as in 1-${text}.`,
            true,
          );
        const half = least.write(row, String(span.from ?? ''));
        return half instanceof ReadFailure ? half : most.write(half, String(span.to ?? ''));
      },
      show: (row) => `${least.show(row)}–${most.show(row)}`,
    };
    return [both, ...parts.map((part) => ({ ...part, partOf: name }))];
  });
}

/** A column for each index of a list: each face of a die, or each row of another table. */
export function placeColumns(workbook: Workbook, list: ListShape): Column[] {
  return itemsOf(blank(workbook, list))
    .slice(0, 50)
    .map((_, index) => {
      const name = entryName(workbook, list, undefined, index);
      const bare = name.replace(/^\D+/, '') || name;
      const names = [name, bare, `${bare} ${list.label}`, `${bare} ${name.replace(bare, '')}`];
      return leaf(workbook, list.item, () => [list.key, index], names, true);
    });
}

/** A column for each field of an object, as in "Entry roll Target". Writing any of them creates the object. */
export function innerColumns(workbook: Workbook, group: Shape): Column[] {
  const fields = fieldsOf(group).filter(
    (field) => field.kind !== 'group' && (field.kind !== 'list' || field.item.kind !== 'group'),
  );
  const columns = fields.map((field): Column => {
    const names = namesOf(group).flatMap((outer) => [`${outer} ${field.label}`, `${field.label} ${outer}`]);
    const { write, ...column } = leaf(workbook, field, () => [group.key, field.key], names, false);
    return {
      ...column,
      write: (row, text) =>
        saysNothing(text) && !row[group.key]
          ? row
          : write({ ...row, [group.key]: row[group.key] ?? blank(workbook, group) }, text),
    };
  });
  const [target, ...helpers] = columns;
  if (!target || fields[0]?.key !== 'target') return columns;
  // A check is written in one cell, as "Con 6+".
  const write: Column['write'] = (row, text) => {
    if (saysNothing(text) && group.optional) return withValue(row, [group.key], undefined);
    const [, names = '', number = text] = /^(\D*)(?<![-−.])(\d+)\+?$/.exec(text) ?? [];
    if (text.split(/\d\+/).length > 2)
      return new ReadFailure(
        () => `${quoted(text)} has several targets, and a roll has one. Write its number once, last.`,
      );
    const aimed = target.write(row, number);
    if (aimed instanceof ReadFailure || !names.trim()) return aimed;
    const readings = helpers.map((helper) => helper.write(aimed, names));
    const why = (): string =>
      `${quoted(names.trim())} is not a choice among ${oneOf(fields.slice(1).map(({ label }) => label))}.`;
    return readings.find(isRead) ?? new ReadFailure(why);
  };
  return [{ ...target, names: [...target.names, ...namesOf(group)], write }, ...helpers];
}
