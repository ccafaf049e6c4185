import type { Change, Life } from '@/lib/engine/life';
import type { Feature } from '@/lib/engine/measures';
import type { Pack } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { SheetItem } from '@/lib/engine/sheet';
import type { Trend } from '@/lib/engine/system';
import type { Value } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import { chooseRow, pickRow, type RowChoice } from '../choices';
import { finder, type Named } from '../rows';
import type { AnyTables, Subject, Trait } from './trait';

/** An offer at a step, in a life so far. */
export type Offered<Tables> = Subject<Tables> & { step: string; offer: string };

export interface ChoiceSpec<Tables, Row> {
  /** Its id in `values`. */
  id: string;
  /** Its label on the sheet. */
  name?: string;
  /** The pack's table that its rows are from. */
  table?: keyof Tables;
  /** The rows whose ids it holds. Without them, it holds words that are their own names. */
  rows?(tables: Tables): readonly Row[];
  /** Words the gain of a row. Without it, a change says nothing. */
  effect?(row: Row, tables: Tables): string;
  /** For a list: whether it is a loss to get this row. */
  harms?(row: Row): boolean;
  /** Has the lab count it, under its name or this label. */
  lab?: true | string | ((tables: Tables) => string);
  /** Lets a GM wish for a row in an NPC: whether taking the offer leads there. */
  leadsTo?(wanted: Row, offered: Offered<Tables>): boolean;
}

/** For a row that is simply chosen, at this step. */
export const chosenAt =
  (at: string) =>
  (wanted: Named, { step, offer }: Offered<unknown>): boolean =>
    step === at && offer === wanted.id;

const idsIn = (value: Value | undefined): readonly string[] =>
  typeof value === 'object' ? value : value === undefined ? [] : [String(value)];

/** What `Choice` and `List` share. */
abstract class RowTrait<Tables extends AnyTables, Row extends Named> implements Trait<Tables> {
  readonly id: string;
  readonly rows: (tables: Tables) => readonly Row[];
  readonly row: (tables: Tables, id: string) => Row;

  constructor(protected readonly spec: ChoiceSpec<Tables, Row>) {
    this.id = spec.id;
    this.rows = memo(spec.rows ?? (() => []));
    this.row = spec.rows ? finder(this.rows) : (_, id) => ({ id, name: id }) as Row;
  }

  protected held({ values, tables }: Subject<Tables>): Row[] {
    return idsIn(values[this.id]).map((id) => this.row(tables, id));
  }

  effect({ from, to }: Change, tables: Tables): string | undefined {
    const { effect } = this.spec;
    const gained = idsIn(to).slice(typeof from === 'object' ? from.length : 0);
    return (effect && gained.map((id) => effect(this.row(tables, id), tables)).join(', ')) || undefined;
  }

  features(tables: Tables): Feature[] {
    const { id, name = id, lab, leadsTo } = this.spec;
    if (!lab) return [];
    return [
      {
        id,
        label: typeof lab === 'function' ? lab(tables) : lab === true ? name : lab,
        options: this.rows(tables),
        read: (values) => idsIn(values[id]),
        leadsTo: leadsTo && ((wanted, choice) => leadsTo(this.row(tables, wanted), { ...choice, tables })),
      },
    ];
  }
}

/** One row of a table: a species, a home world, a class. */
export class Choice<Tables extends AnyTables, Row extends Named = Named> extends RowTrait<Tables, Row> {
  of({ values, tables }: Subject<Tables>): Row | undefined {
    const id = values[this.id];
    return id === undefined ? undefined : this.row(tables, String(id));
  }

  /** Asks for it, as `pickRow` does, and sets it. The step, title, rows and table are its own unless given. */
  pick(life: Life<Pack<Tables>>, choice: Partial<RowChoice<Row>>): Steps<Row> {
    return this.ask(pickRow, life, choice);
  }

  /** As `pick`, but a lone open row is taken without asking. */
  choose(life: Life<Pack<Tables>>, choice: Partial<RowChoice<Row>>): Steps<Row> {
    return this.ask(chooseRow, life, choice);
  }

  private *ask(how: typeof pickRow, life: Life<Pack<Tables>>, choice: Partial<RowChoice<Row>>): Steps<Row> {
    const { id: step, name: title = step, table } = this.spec;
    const source = table === undefined ? undefined : life.tables[table];
    const row = yield* how({
      step,
      title,
      rows: this.rows(life.tables),
      tables: source && [source],
      ...choice,
    });
    life.set(this.id, row.id);
    return row;
  }

  /** Its line on a sheet, once it is chosen. `more` adds to the line, or replaces a part of it. */
  lines(subject: Subject<Tables>, more?: (row: Row) => Partial<SheetItem>): SheetItem[] {
    const { id, name: label = id } = this.spec;
    return this.held(subject).map((row) => ({ id, label, value: row.name, ...more?.(row) }));
  }
}

/** Any number of rows, in the order gained: gimmicks, languages, possessions. */
export class List<Tables extends AnyTables, Row extends Named = Named> extends RowTrait<Tables, Row> {
  of(subject: Subject<Tables>): Row[] {
    return this.held(subject);
  }

  harms(tables: Tables, id: string): boolean {
    return this.spec.harms?.(this.row(tables, id)) ?? false;
  }

  trend({ from, to }: Change, tables: Tables): Trend {
    const added = idsIn(to).slice(idsIn(from).length);
    return added.some((id) => this.harms(tables, id)) ? 'loss' : 'gain';
  }

  has({ values }: Subject<Tables>, id: string): boolean {
    return idsIn(values[this.id]).includes(id);
  }

  /** A line on a sheet for each row. `more` adds to each, or replaces a part of it. */
  lines(subject: Subject<Tables>, more?: (row: Row) => Partial<SheetItem>): SheetItem[] {
    return this.held(subject).map((row) => ({ id: this.id, label: row.name, ...more?.(row) }));
  }
}
