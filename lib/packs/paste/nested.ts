import { oneOf, quoted } from '@/lib/words';
import type { Book } from '../book';
import { blank } from '../edit';
import { fieldOf, fieldsOf, type ListShape, type Shape } from '../shape';
import { cellsOf, itemsOf, withValue, type Cells } from '../tree';
import { entryName, keysOf } from '../words';
import { namesOf } from './cells';
import { leaf, type Column } from './column';
import { isRead, Miss } from './miss';
import { readSpan, saysNothing } from './numbers';

// A field that holds several values is spread over several columns.

/** "Fitness" as `1-5`, or "Fitness Min" and "Fitness Max", for a list with an entry for each ability. */
export function keyedColumns(book: Book, list: ListShape): Column[] {
  const [key] = keysOf(list);
  const rest = fieldsOf(list).filter((field) => field !== key);
  return (key ? book.optionsOf(key).slice(0, 50) : []).flatMap(({ id, name }) => {
    const place = (row: Cells): number =>
      itemsOf(row[list.key]).findIndex((entry) => cellsOf(entry)[key?.key ?? ''] === id);
    const parts = rest.map((field) => {
      const names = namesOf(field).flatMap((each) => [`${name} ${each}`, `${each} ${name}`]);
      const alone = rest.length === 1;
      return leaf(
        book,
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
        if (span instanceof Miss) return span;
        if (/^[\d.]+$/.test(text))
          return new Miss(() => `${text} could be a minimum or a maximum. Give both, as in 1-${text}.`, true);
        const half = least.write(row, String(span.from ?? ''));
        return half instanceof Miss ? half : most.write(half, String(span.to ?? ''));
      },
      show: (row) => `${least.show(row)}–${most.show(row)}`,
    };
    return [both, ...parts.map((part) => ({ ...part, partOf: name }))];
  });
}

/** A column for each place in a list: the faces of a die, or the rows of another table. */
export function placeColumns(book: Book, list: ListShape): Column[] {
  return itemsOf(blank(book, list))
    .slice(0, 50)
    .map((_, index) => {
      const name = entryName(book, list, undefined, index);
      const bare = name.replace(/^\D+/, '') || name;
      const names = [name, bare, `${bare} ${list.label}`, `${bare} ${name.replace(bare, '')}`];
      return leaf(book, list.item, () => [list.key, index], names, true);
    });
}

/** The fields of an object, as in "Entry roll Target". Giving one brings the whole object into being. */
export function innerColumns(book: Book, group: Shape): Column[] {
  const fields = fieldsOf(group).filter(
    (field) => field.kind !== 'group' && (field.kind !== 'list' || field.item.kind !== 'group'),
  );
  const columns = fields.map((field): Column => {
    const names = namesOf(group).flatMap((outer) => [`${outer} ${field.label}`, `${field.label} ${outer}`]);
    const { write, ...column } = leaf(book, field, () => [group.key, field.key], names, false);
    return {
      ...column,
      write: (row, text) =>
        saysNothing(text) && !row[group.key]
          ? row
          : write({ ...row, [group.key]: row[group.key] ?? blank(book, group) }, text),
    };
  });
  const [target, ...helpers] = columns;
  if (!target || fields[0]?.key !== 'target') return columns;
  // A check is written in one cell, as "Con 6+".
  const write: Column['write'] = (row, text) => {
    if (saysNothing(text) && group.optional) return withValue(row, [group.key], undefined);
    const [, names = '', number = text] = /^(\D*)(?<![-−.])(\d+)\+?$/.exec(text) ?? [];
    if (text.split(/\d\+/).length > 2)
      return new Miss(
        () => `${quoted(text)} has several targets, and a roll has one. Write its number once, last.`,
      );
    const aimed = target.write(row, number);
    if (aimed instanceof Miss || !names.trim()) return aimed;
    const readings = helpers.map((helper) => helper.write(aimed, names));
    const why = (): string =>
      `${quoted(names.trim())} is not a choice among ${oneOf(fields.slice(1).map(({ label }) => label))}.`;
    return readings.find(isRead) ?? new Miss(why);
  };
  return [{ ...target, names: [...target.names, ...namesOf(group)], write }, ...helpers];
}
