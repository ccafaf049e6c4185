import { numberIn, type Change, type Life } from '@/lib/engine/life';
import type { Scale } from '@/lib/engine/measures';
import type { Pack } from '@/lib/engine/pack';
import type { SheetItem } from '@/lib/engine/sheet';
import type { Adjustable, PartyMember, Trend } from '@/lib/engine/system';
import { memo } from '@/lib/memo';
import { sum } from '../numbers';
import { byName, finder, type Named } from '../rows';
import type { AnyTables, Subject, Trait } from './trait';

/** A change to a number. One that leaves the sheet goes `to` its trait's `none`. */
export interface Shift {
  name: string;
  from: number | undefined;
  to: number;
  gain: number;
  /** "3 → 4", or "4" for a new one. */
  move: string;
}

type Range = Omit<Adjustable, 'id' | 'label'> & { label?: string };
type Measure = Partial<Scale> & Pick<Scale, 'group'>;

export interface ScoresSpec<Tables extends AnyTables, Row> {
  /** With the id `skill`, the row `pilot` has the value `skill.pilot`. */
  id: string;
  rows(tables: Tables): readonly Row[];
  /** The value that means having none of it. A GM who sets this takes the number off the sheet. */
  none?: number;
  /** The order of its lines. Without it they follow the table. */
  order?: 'name' | 'gained';
  /** Has a line for every row, with no value until it is set. */
  blanks?: boolean;
  show?(value: number): string | number;
  /** Words a change. The default is "Name 3 → 4", and false says nothing. */
  effect?: false | ((shift: Shift, row: Row) => string | undefined);
  /** Which way a change is a gain: 'higher', unless given. */
  better?: 'higher' | 'lower' | 'neither';
  /** What a GM may set it to. Without a range, the GM cannot set it. */
  gm?: Range | ((subject: Subject<Tables>, row: Row) => Range | false);
  /** Makes the GM's adjustment, where more than the number changes. */
  adjust?(life: Life<Pack<Tables>>, row: Row, value: number): void;
  /** Has the lab count it, under a group. */
  lab?: Measure | ((row: Row) => Measure);
}

/** A number for each row of a table: abilities, reputations, goods carried. */
export class Scores<Tables extends AnyTables, Row extends Named> implements Trait<Tables> {
  readonly id: string;
  readonly rows: (tables: Tables) => readonly Row[];
  readonly row: (tables: Tables, id: string) => Row;

  constructor(protected readonly spec: ScoresSpec<Tables, Row>) {
    this.id = spec.id;
    this.rows = memo(spec.rows);
    this.row = finder(this.rows);
  }

  valueId(id: string): string {
    return `${this.id}.${id}`;
  }

  private rowOf(tables: Tables, valueId: string): Row {
    return this.row(tables, valueId.split('.')[1] ?? valueId);
  }

  private show(value: number): string | number {
    return this.spec.show?.(value) ?? value;
  }

  /** The ids in `values` of a pack's rows, by the rows' own ids. */
  private readonly valueIds = memo(
    (tables: Tables) => new Map(this.rows(tables).map(({ id }) => [id, this.valueId(id)])),
  );

  private readonly byValueId = memo(
    (tables: Tables) => new Map(this.rows(tables).map((row) => [this.valueId(row.id), row])),
  );

  of({ values, tables }: Subject<Tables>, id: string): number {
    const value = values[this.valueIds(tables).get(id) ?? ''];
    return typeof value === 'number' ? value : (this.spec.none ?? 0);
  }

  /** The rows that the character has a number for, with those numbers. */
  held({ values, tables }: Subject<Tables>): [Row, number][] {
    const { none, order } = this.spec;
    const rows = this.byValueId(tables);
    const held: [Row, number][] = [];
    for (const id of order === 'gained' ? Object.keys(values) : rows.keys()) {
      const value = values[id];
      const row = typeof value === 'number' && value !== none && rows.get(id);
      if (row) held.push([row, value]);
    }
    return held;
  }

  /** Its lines on a sheet. `more` adds to each, or replaces a part of it. */
  lines(subject: Subject<Tables>, more?: (row: Row, value?: number) => Partial<SheetItem>): SheetItem[] {
    const held = new Map(this.held(subject));
    const rows = [...(this.spec.blanks ? this.rows(subject.tables) : held.keys())];
    if (this.spec.order === 'name') rows.sort(byName);
    return rows.map((row) => {
      const value = held.get(row);
      const shown = value === undefined ? value : this.show(value);
      return { id: this.valueId(row.id), label: row.name, value: shown, ...more?.(row, value) };
    });
  }

  /** The party's totals, and who brings what. A row is named by the pack of the last member who has it. */
  partyLines(
    members: readonly PartyMember<Pack<Tables>>[],
    more?: (total: number, tables: Tables) => Partial<SheetItem>,
  ): SheetItem[] {
    const parts = members.flatMap((member) =>
      this.held(member).map(([row, value]) => ({ member, row, value })),
    );
    return [...new Map(parts.map((part) => [part.row.id, part])).values()].map(({ member, row }) => {
      const own = parts.filter((part) => part.row.id === row.id);
      const total = sum(own.map(({ value }) => value));
      const note = own.map((part) => `${part.member.name} ${this.show(part.value)}`).join(', ');
      const line = { id: this.valueId(row.id), label: row.name, value: this.show(total), note };
      return { ...line, ...more?.(total, member.tables) };
    });
  }

  effect(change: Change, tables: Tables): string | undefined {
    const { none, effect } = this.spec;
    const from = typeof change.from === 'number' ? change.from : undefined;
    const to = typeof change.to === 'number' ? change.to : (none ?? 0);
    if (effect === false || to === (from ?? none)) return undefined;
    const row = this.rowOf(tables, change.id);
    const move = `${from === undefined ? '' : `${this.show(from)} → `}${this.show(to)}`;
    return effect
      ? effect({ name: row.name, from, to, gain: to - (from ?? 0), move }, row)
      : `${row.name} ${move}`;
  }

  /** What a first number is measured from. One that every character has, such as an ability, is a plain fact. */
  protected get start(): number | undefined {
    return this.spec.none ?? (this.spec.blanks ? undefined : 0);
  }

  trend({ from = this.start, to = this.spec.none ?? 0 }: Change): Trend {
    const { better = 'higher' } = this.spec;
    if (from === undefined || from === to || better === 'neither') return 'neither';
    return Number(to) > Number(from) === (better === 'higher') ? 'gain' : 'loss';
  }

  adjustable(subject: Subject<Tables>): Adjustable[] {
    const { gm } = this.spec;
    return (gm ? this.rows(subject.tables) : []).flatMap((row) => {
      const range = typeof gm === 'function' ? gm(subject, row) : gm;
      return range ? { id: this.valueId(row.id), label: row.name, ...range } : [];
    });
  }

  adjust(life: Life<Pack<Tables>>, id: string, value: number): void {
    if (this.spec.adjust) this.spec.adjust(life, this.rowOf(life.tables, id), value);
    else life.set(id, value === this.spec.none ? undefined : value);
  }

  scales(tables: Tables): Scale[] {
    const { lab } = this.spec;
    if (!lab) return [];
    return this.rows(tables).map((row) => {
      const id = this.valueId(row.id);
      const measure = typeof lab === 'function' ? lab(row) : lab;
      return { id, label: row.name, read: (values) => numberIn(values, id), ...measure };
    });
  }
}

export type ScoreSpec<Tables extends AnyTables> = Omit<ScoresSpec<Tables, Named>, 'rows' | 'order'> & {
  name: string;
};

/** A single number: age, cash, hit points. */
export class Score<Tables extends AnyTables> extends Scores<Tables, Named> {
  constructor({ name, ...spec }: ScoreSpec<Tables>) {
    super({ ...spec, rows: () => [{ id: spec.id, name }] });
  }

  override valueId(): string {
    return this.id;
  }

  protected override get start(): number | undefined {
    return this.spec.none;
  }

  override of(subject: Subject<Tables>): number {
    return super.of(subject, this.id);
  }
}
