import { quoted, rangeInWords } from '@/lib/words';
import { foldName, suggestion, type Workbook } from '../workbook';
import { totalsOf } from '../coverage';
import { blank, idFrom, idsAt } from '../edit';
import { fieldOf, fieldsOf, isOwnId, isProse, type ListShape, type Shape } from '../shape';
import { cellsOf, isBlank, itemsOf, type Cells, type Node } from '../tree';
import { entryName, inWords, keysOf } from '../words';
import { ENTRY } from './column';

/** Whether a list's rows are identified by a roll rather than by name. */
export const isRolled = ({ shape, path }: Node<ListShape>): boolean =>
  !!shape.covers || (!!shape.faces && path.length > 2);

/** The fields that identify a row. With none, a row is identified by its roll, or else by its index. */
function identifiers(list: Node<ListShape>): Shape[] {
  const [id, name] = [fieldOf(list.shape, 'id'), fieldOf(list.shape, 'name')];
  if (isRolled(list) && (list.shape.faces || !id)) return [];
  return name ? [name] : isOwnId(id) && id.titled ? [id] : keysOf(list.shape);
}

/** Matches pasted rows to the list's rows: by name, by roll, or in order. */
export class RowPlacer {
  /** `index` is the row's index in the list before the paste. */
  readonly placed: { index?: number; before?: Cells; after: Cells }[] = [];
  readonly keys: Shape[];
  readonly blankRow: Cells;
  /** Whether the list's rows are identified only by their ranges. */
  readonly byRange: boolean;
  private readonly shape: ListShape;
  private readonly byFace: boolean;
  /** The paste is the whole table, so a row that it does not give is removed. */
  private readonly replaces: boolean;
  private readonly old: Cells[];
  private readonly known: Map<string, number>;
  private readonly ids: Set<unknown>;
  /** The pasted line that each row came from. */
  private readonly lines = new Map<string, string>();

  /** With `otherDice`, the table's dice have changed, so an equal range does not mean the same row. */
  constructor(
    private readonly workbook: Workbook,
    private readonly list: Node<ListShape>,
    otherDice = false,
  ) {
    const shape = (this.shape = list.shape);
    this.keys = identifiers(list);
    this.byRange = !!shape.covers && this.keys.length === 0;
    this.byFace = !!shape.faces && isRolled(list);
    this.replaces =
      !!shape.covers || (!shape.faces && !shape.each && (this.keys.length === 0 || list.path.length > 2));
    const asRow = (entry: unknown): Cells =>
      shape.item.kind === 'group' ? cellsOf(entry) : { [ENTRY]: entry };
    const { from, to, ...rest } = asRow(blank(workbook, shape.item));
    this.blankRow = shape.covers ? rest : asRow(blank(workbook, shape.item));
    this.old = itemsOf(list.value).map((entry, index) => ({ ...asRow(entry), ...this.face(index + 1) }));
    this.known = new Map(otherDice ? [] : this.old.map((row, index) => [this.identity(row, index), index]));
    this.ids = idsAt(workbook, list.path);
  }

  private face(face: number): Cells {
    return this.byFace ? { from: face, to: face } : {};
  }

  private identity(row: Cells, index = this.placed.length): string {
    if (this.keys.length === 0) return isRolled(this.list) ? rangeInWords(row) : String(index);
    return this.keys
      .map(({ key }) => (typeof row[key] === 'string' ? foldName(row[key]) : row[key]))
      .join(' ');
  }

  /** Whether the list has this row already. */
  has = (row: Cells): boolean => this.known.has(this.identity(this.closed(row)));

  nameOf = (row: Cells): string => entryName(this.workbook, this.shape, row, this.old.indexOf(row));

  /** An open end, such as "11+", is closed at the end of the dice where the schema needs a number. */
  private closed(row: Cells): Cells {
    if (!isRolled(this.list) || fieldOf(this.shape, 'from')?.optional) return row;
    const { lowest, highest } = this.byFace
      ? { lowest: 1, highest: this.shape.max }
      : totalsOf(this.workbook, this.list);
    return {
      ...row,
      from: row.from ?? Math.min(lowest, Number(row.to)),
      to: row.to ?? Math.max(highest, Number(row.from)),
    };
  }

  /** Fills in what a paste may omit: an id, and a description for a result that has only effects. */
  private completed(row: Cells, before?: Cells): Cells {
    const whole = { ...row };
    const effects = fieldsOf(this.shape).find(
      (field) => field.kind === 'list' && field.item.kind === 'union',
    );
    const prose = fieldsOf(this.shape).find((field) => isProse(field) && !field.optional);
    if (effects && prose && isRolled(this.list))
      whole[prose.key] ||= `${inWords(this.workbook, effects, row[effects.key]) || 'Nothing came of it'}.`;
    // Keep the table's spelling of the name, however the paste spells it.
    if (before) for (const { key } of this.keys) whole[key] = before[key];
    if (isOwnId(fieldOf(this.shape, 'id')) && (isBlank(whole.id) || (before && whole.name !== before.name)))
      this.ids.add((whole.id = idFrom(String(row.name ?? ''), this.ids)));
    return whole;
  }

  private whyUnplaced(row: Cells): string | undefined {
    const missing = this.keys.find(({ key }) => isBlank(row[key]));
    if (missing) return `It has no ${missing.label}.`;
    const line = this.lines.get(this.identity(row));
    if (line) return `${line} ${this.byFace ? `also takes a roll of ${row.from}` : 'is for the same row'}.`;
    if (this.shape.each && fieldOf(this.shape, 'name') && !this.has(row)) {
      const names = this.old.map(({ name }) => String(name));
      return `This table has no row ${quoted(String(row.name))}.${suggestion(String(row.name), names)}`;
    }
    const count = this.replaces
      ? this.placed.length
      : this.old.length + this.placed.filter(({ before }) => !before).length;
    if (count >= this.shape.max && !this.byFace && (this.replaces || !this.has(row)))
      return `This table has at most ${this.shape.max.toLocaleString('en')} rows.`;
  }

  /**
   * Places one line, or returns why it cannot. `given` is the line's cells on a blank row, and `fill` writes them onto
   * an existing row.
   */
  place(given: Cells, line: string, fill: (before: Cells) => Cells): string | undefined {
    const hasRoll = !isBlank(given.from) || !isBlank(given.to);
    if (this.shape.covers && !hasRoll) return 'It has no roll.';
    const row = this.closed({ ...given, ...(!hasRoll && this.face(this.placed.length + 1)) });
    const [first, last] = this.byFace ? [Number(row.from), Number(row.to)] : [1, 1];
    if (first < 1 || last > this.shape.max || first % 1 || last % 1)
      return `This table is rolled from 1 to ${this.shape.max}, so it has no ${rangeInWords(row)}.`;
    for (let face = first; face <= last; face++) {
      const one = { ...row, ...this.face(face) };
      const problem = this.whyUnplaced(one);
      if (problem) return problem;
      this.lines.set(this.identity(one), line);
      const index = this.byFace ? face - 1 : this.known.get(this.identity(one));
      const before = this.old[index ?? -1];
      const after = before ? this.closed({ ...fill(before), ...this.face(face) }) : one;
      this.placed.push({ index, before, after: this.completed(after, before) });
    }
  }

  get removed(): Cells[] {
    const kept = new Set(this.placed.map(({ before }) => before));
    return this.replaces ? this.old.filter((row) => !kept.has(row)) : [];
  }

  /** The faces that no line has given. */
  get unfilled(): number[] {
    const faces = Array.from({ length: this.byFace ? this.shape.max : 0 }, (_, index) => index + 1);
    return faces.filter((face) => !this.lines.has(String(face)));
  }

  /** The list as it will be stored. */
  get entries(): unknown[] {
    const rows = this.replaces ? [] : [...this.old];
    for (const { index, after } of this.placed)
      rows[this.replaces ? rows.length : (index ?? rows.length)] = after;
    if (this.shape.covers) rows.sort((a, b) => Number(a.from ?? -Infinity) - Number(b.from ?? -Infinity));
    return Array.from(rows, (row = this.blankRow) => {
      const { from, to, ...rest } = row;
      return this.shape.item.kind !== 'group' ? row[ENTRY] : this.byFace ? rest : row;
    });
  }
}
