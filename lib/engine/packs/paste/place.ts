import { LIMITS } from '@/lib/limits';
import { quoted } from '@/lib/words';
import { fold, suggestion, type Book } from '../book';
import { totalsOf } from '../coverage';
import { blank, idFrom, idsAt } from '../edit';
import { fieldOf, fieldsOf, isOwnId, isProse, type ListShape } from '../shape';
import { cellsOf, isBlank, itemsOf, type Cells, type Node } from '../tree';
import { inWords, keysOf, rangeInWords } from '../words';
import { ENTRY } from './columns';

/** The fields by which a pasted row is known for one that the list has already. */
export function identifiers({ shape, path }: Node<ListShape>): string[] {
  if (path.length > 2 && !shape.each) return [];
  if (fieldOf(shape, 'name')) return ['name'];
  const id = fieldOf(shape, 'id');
  return isOwnId(id) && id.titled ? ['id'] : keysOf(shape).map(({ key }) => key);
}

/** Whether a list's rows are placed by a roll, and not by their names. */
export const isRolled = ({ shape, path }: Node<ListShape>): boolean =>
  !!shape.covers || (!!shape.faces && path.length > 2);

/** Puts pasted rows in their places: by name, by face, or in place of all that was there. */
export class Placing {
  readonly entries: unknown[];
  private readonly keys: string[];
  private readonly known: Map<string, number>;
  private readonly ids: Set<unknown>;
  /** The line that filled each place. */
  private readonly lines = new Map<number | string, number>();
  added = 0;

  constructor(
    private readonly book: Book,
    private readonly list: Node<ListShape>,
  ) {
    this.keys = identifiers(list);
    this.known = new Map(
      this.keys.length > 0
        ? itemsOf(list.value).map((row, index) => [this.identity(cellsOf(row)), index])
        : [],
    );
    this.entries = this.replaces ? [] : [...itemsOf(list.value)];
    this.ids = this.replaces && this.keys.length === 0 ? new Set() : idsAt(book, list.path);
  }

  get replaces(): boolean {
    return !!this.list.shape.covers || (this.keys.length === 0 && !this.list.shape.faces);
  }

  private identity(row: Cells): string {
    return this.keys.map((key) => (typeof row[key] === 'string' ? fold(row[key]) : row[key])).join(' ');
  }

  blankRow(): Cells {
    const { item, covers } = this.list.shape;
    const { from, to, ...rest } = cellsOf(blank(this.book, item));
    return covers ? rest : cellsOf(blank(this.book, item));
  }

  /** The row that the list already has under the same name. */
  existing(row: Cells): Cells | undefined {
    const index = this.known.get(this.identity(row));
    return index === undefined ? undefined : cellsOf(itemsOf(this.list.value)[index]);
  }

  /** Gives a row what a pasted table need not: an id, and words for a result that has only effects. */
  private complete(row: Cells): unknown {
    const { shape } = this.list;
    if (shape.item.kind !== 'group') return row[ENTRY];
    const whole = { ...row };
    const effects = fieldsOf(shape).find((field) => field.kind === 'list' && field.item.kind === 'union');
    for (const { key } of fieldsOf(shape).filter(
      (field) => isProse(field) && !field.optional && isRolled(this.list),
    )) {
      whole[key] ||= `${(effects && inWords(this.book, effects, row[effects.key])) || 'Nothing came of it'}.`;
    }
    if (isOwnId(fieldOf(shape, 'id')) && isBlank(whole.id))
      this.ids.add((whole.id = idFrom(String(row.name ?? ''), this.ids)));
    return whole;
  }

  private byFace({ from, to, ...row }: Cells, line: number): string | undefined {
    const { max, item } = this.list.shape;
    const next = this.lines.size + 1;
    const [first, last] =
      from === undefined && to === undefined ? [next, next] : [Number(from ?? 1), Number(to ?? max)];
    if (first < 1 || Math.max(first, last) > max || first % 1 || last % 1) {
      return `This table is rolled from 1 to ${max}, so it has no ${rangeInWords({ from: from ?? first, to: to ?? last })}.`;
    }
    for (let face = first; face <= last; face++) {
      if (this.lines.has(face)) return `Line ${this.lines.get(face)} also takes a roll of ${face}.`;
      while (this.entries.length < face) this.entries.push(blank(this.book, item));
      this.entries[face - 1] = this.complete(row);
      this.lines.set(face, line);
    }
  }

  /** The faces that no line has given. */
  get unfilled(): number[] {
    const { faces, max } = this.list.shape;
    return faces && isRolled(this.list)
      ? Array.from({ length: max }, (_, n) => n + 1).filter((face) => !this.lines.has(face))
      : [];
  }

  /** An open end, such as "11+", is closed at the end of the dice where the schema needs a number. */
  private closed(row: Cells): Cells {
    if (!this.list.shape.covers || fieldOf(this.list.shape, 'from')?.optional) return row;
    const { lowest, highest } = totalsOf(this.book, this.list);
    return {
      ...row,
      from: row.from ?? Math.min(lowest, Number(row.to)),
      to: row.to ?? Math.max(highest, Number(row.from)),
    };
  }

  /** Returns why the row has no place, if it has none. */
  place(row: Cells, line: number): string | undefined {
    const { shape } = this.list;
    if (shape.faces && isRolled(this.list)) return this.byFace(row, line);
    if (shape.covers && isBlank(row.from) && isBlank(row.to)) return 'It has no roll.';
    const identity = this.identity(row);
    if (this.keys.length > 0 && !(shape.covers && !fieldOf(shape, 'id'))) {
      const missing = this.keys.find((key) => isBlank(row[key]));
      if (missing) return `It has no ${fieldOf(shape, missing)?.label}.`;
      if (this.lines.has(identity)) return `Line ${this.lines.get(identity)} is for the same row.`;
      this.lines.set(identity, line);
    }
    const index = this.replaces ? undefined : this.known.get(identity);
    if (index !== undefined) return void (this.entries[index] = row);
    if (shape.each && this.keys[0] === 'name') {
      const names = itemsOf(this.list.value).map((each) => String(cellsOf(each).name));
      return `This table has no row ${quoted(String(row.name))}.${suggestion(String(row.name), names)}`;
    }
    if (this.entries.length >= Math.min(shape.max, LIMITS.tableRows))
      return `This table has at most ${shape.max.toLocaleString('en')} rows.`;
    this.entries.push(this.complete(this.closed(row)));
    this.added++;
  }
}
