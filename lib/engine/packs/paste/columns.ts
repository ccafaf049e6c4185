import { fold, type Book } from '../book';
import { blank } from '../edit';
import { fieldOf, fieldsOf, isOwnId, isProse, type ListShape, type Shape } from '../shape';
import { cellsOf, isBlank, itemsOf, valueAt, withValue, type Cells, type Path } from '../tree';
import { entryName, inWords, keysOf, rangeInWords } from '../words';
import { namesOf, readCell, readList, saysNothing } from './cells';
import { Miss } from './miss';
import { readSpan } from './numbers';

/** One thing that a column of a pasted table can be. */
export interface Column {
  /** No two columns of a list have the same. */
  label: string;
  /** The headings that mean it. */
  names: string[];
  /** Whether a table with no headings is expected to have it. */
  usual: boolean;
  /** Free text fits any cell, so it is what a column is taken for last. */
  free?: 'name' | 'prose';
  /** The field of the row that it fills, if it fills the whole of one. */
  key?: string;
  write(row: Cells, text: string): Cells | Miss;
  show(row: Cells): string;
}

export const ROLL = 'Roll';

/** Where a list's entries are not objects, a row holds its entry under this. */
export const ENTRY = 'entry';

const rollColumn: Column = {
  label: ROLL,
  names: [ROLL, 'Die', 'Dice', 'Die roll', 'Range', 'Total', 'Face', 'No', '#'],
  usual: true,
  write(row, text) {
    const span = readSpan(text);
    return span instanceof Miss ? span : withValue(withValue(row, ['from'], span.from), ['to'], span.to);
  },
  show: rangeInWords,
};

function leaf(
  book: Book,
  shape: Shape,
  pathIn: (row: Cells) => Path,
  names: string[],
  usual: boolean,
): Column {
  return {
    label: names[0] ?? '',
    names,
    usual,
    free: shape.kind === 'text' && !shape.pattern ? (isProse(shape) ? 'prose' : 'name') : undefined,
    write(row, text) {
      const value = readCell(book, shape, text);
      if (value instanceof Miss) return value;
      return value === undefined && (!shape.optional || isBlank(valueAt(row, pathIn(row))))
        ? row
        : withValue(row, pathIn(row), value);
    },
    show: (row) =>
      valueAt(row, pathIn(row)) === false ? '' : inWords(book, shape, valueAt(row, pathIn(row))),
  };
}

/** A list of effects, among which people also write the ticks of its row: "−2 Dex, forced out". */
function effectsColumn(book: Book, shape: ListShape, flags: Shape[]): Column {
  return {
    ...leaf(book, shape, () => [shape.key], namesOf(shape), true),
    key: shape.key,
    show: (row) =>
      [inWords(book, shape, row[shape.key]), ...flags.map(({ key, label }) => (row[key] ? label : ''))]
        .filter(Boolean)
        .join(', '),
    write(row, text) {
      const ticks: Cells = {};
      const entries = saysNothing(text)
        ? []
        : readList(book, shape, text, (piece) => {
            const flag = flags.find((each) => namesOf(each).some((name) => fold(name) === fold(piece)));
            return !!flag && (ticks[flag.key] = true);
          });
      return entries instanceof Miss ? entries : { ...row, ...ticks, [shape.key]: entries };
    },
  };
}

/** "Fitness" as `1-5`, or "Fitness Min" and "Fitness Max", for a list with an entry for each ability. */
function keyedColumns(book: Book, list: ListShape): Column[] {
  const [key] = keysOf(list);
  const rest = fieldsOf(list).filter((field) => field !== key);
  return (key ? book.optionsOf(key).slice(0, 50) : []).flatMap(({ id, name }) => {
    const place = (row: Cells): number =>
      itemsOf(row[list.key]).findIndex((entry) => cellsOf(entry)[key?.key ?? ''] === id);
    const parts = rest.map((field) => {
      const names = namesOf(field).flatMap((each) => [`${name} ${each}`, `${each} ${name}`]);
      return leaf(
        book,
        field,
        (row) => [list.key, place(row), field.key],
        rest.length > 1 ? names : [name, ...names],
        rest.length === 1,
      );
    });
    const [least, most] = parts;
    if (!least || !most || !fieldOf(list, 'max')) return parts;
    const both: Column = {
      label: name,
      names: [name],
      usual: true,
      write(row, text) {
        if (saysNothing(text)) return row;
        const span = readSpan(text.replace('/', '-'));
        if (span instanceof Miss) return span;
        if (/^\d+$/.test(text))
          return new Miss(() => `${text} could be a minimum or a maximum. Give both, as in 1-${text}.`, true);
        const half = least.write(row, String(span.from ?? ''));
        return half instanceof Miss ? half : most.write(half, String(span.to ?? ''));
      },
      show: (row) => `${least.show(row)}–${most.show(row)}`,
    };
    return [both, ...parts];
  });
}

/** A column for each place in a list: the faces of a die, or the rows of another table. */
function placeColumns(book: Book, list: ListShape): Column[] {
  return itemsOf(blank(book, list))
    .slice(0, 50)
    .map((_, index) => {
      const name = entryName(book, list, undefined, index);
      const bare = name.replace(/^\D+/, '') || name;
      return leaf(
        book,
        list.item,
        () => [list.key, index],
        [name, bare, `${bare} ${list.label}`, `${bare} ${name.replace(bare, '')}`],
        true,
      );
    });
}

/** The fields of an object, as in "Entry roll Target". Giving one brings the whole object into being. */
function innerColumns(book: Book, group: Shape): Column[] {
  return fieldsOf(group).flatMap((field) => {
    if (field.kind === 'group' || (field.kind === 'list' && field.item.kind === 'group')) return [];
    const names = namesOf(group).flatMap((outer) => [`${outer} ${field.label}`, `${field.label} ${outer}`]);
    const column = leaf(
      book,
      field,
      () => [group.key, field.key],
      [...names, ...(field.key === 'target' ? namesOf(group) : [])],
      false,
    );
    const write: Column['write'] = (row, text) =>
      saysNothing(text) && !row[group.key]
        ? row
        : column.write({ [group.key]: blank(book, group), ...row }, text.replace(/(\d)\+$/, '$1'));
    return { ...column, write };
  });
}

function columnsFor(book: Book, list: ListShape, field: Shape): Column[] {
  if (field.kind === 'list') {
    if (field.item.kind === 'union')
      return [
        effectsColumn(
          book,
          field,
          fieldsOf(list).filter(({ kind }) => kind === 'flag'),
        ),
      ];
    if (field.each) return keyedColumns(book, field);
    if (field.item.kind === 'group' && !field.item.phrases) return [];
    if (field.faces ?? field.per) return placeColumns(book, field);
  }
  if (field.kind === 'group' && !field.phrases) return innerColumns(book, field);
  const isEnd = !!list.covers && ['from', 'to'].includes(field.key);
  const usual = !isEnd && field.kind !== 'flag' && (!field.optional || field.kind === 'number');
  return [{ ...leaf(book, field, () => [field.key], namesOf(field), usual), key: field.key }];
}

/** All that a table pasted into this list can say, in the order of its schema. */
export function columnsOf(book: Book, list: ListShape, rolled: boolean): Column[] {
  const roll = rolled ? [rollColumn] : [];
  if (list.item.kind !== 'group')
    return [...roll, leaf(book, list.item, () => [ENTRY], [...namesOf(list.item), list.label], true)];
  const named = !!fieldOf(list, 'name');
  const fields = fieldsOf(list).filter((field) =>
    isOwnId(field) ? field.titled : field.key !== 'off' && !(named && list.each?.includes(field.key)),
  );
  return [...roll, ...fields.flatMap((field) => columnsFor(book, list, field))];
}
