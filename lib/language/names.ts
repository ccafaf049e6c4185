import { GAME_LIMITS } from '@/lib/limits';
import type { Odds } from '@/lib/dice/odds';
import type { Path } from '@/lib/packs/tree';
import { suggestion } from '@/lib/packs/workbook';
import { counted, quoted } from '@/lib/words';
import { idOf } from './ids';
import { Mistake } from './mistake';
import type { Formula, GameHouseRule, GameTable, GameTrait, Routine, Row } from './model';

/** A name that `as` or `let` has made up. */
export interface WorkingName {
  kind: 'working';
  id: string;
  /** All that it can hold, where one pick alone sets it. */
  answers?: readonly Pick<Row, 'id' | 'name'>[];
}

export type Meaning = GameTrait | GameTable | GameHouseRule | Routine | WorkingName | Row;

const KINDS: Record<Meaning['kind'], string> = {
  trait: 'a trait',
  table: 'a table',
  house: 'a house rule',
  routine: 'a routine',
  working: 'a working name',
  row: 'a row',
};

/** Words that mean something in every formula. */
const RESERVED = new Set([
  'it',
  'score',
  'yes',
  'no',
  'true',
  'false',
  'nothing',
  'and',
  'or',
  'not',
  'in',
  'dead',
]);

export const isReserved = (name: string): boolean => RESERVED.has(idOf(name));

export function checkFree(id: string, name: string, path: Path): void {
  if (RESERVED.has(id))
    throw new Mistake(`${quoted(name)} has a meaning of its own. Choose another name.`, path);
}

export const kindInWords = ({ kind }: Meaning): string => KINDS[kind];

/** All that a game has named. A trait may share its name with a table, and a row that no trait holds with anything. */
export class Names {
  readonly tables = new Map<string, GameTable>();
  readonly traits: GameTrait[] = [];
  /** The titles of all the tables' columns, by id. */
  readonly columns = new Map<string, string>();
  /** The columns that a formula reads. */
  readonly columnsRead = new Set<string>();
  /** The tables in which a formula looks a row up. */
  readonly lookedUp = new Set<GameTable>();
  /** The chance of passing each check, by the id of its title. Nothing where it would not be rolled. */
  readonly odds = new Map<string, Formula<Odds | undefined>>();
  private readonly declared = new Map<string, Meaning>();
  private readonly rows = new Map<string, Row>();
  private readonly working = new Set<string>();
  private readonly written = new Set<string>();
  /** The names that `with` has added. */
  private readonly within: string[] = [];

  /** `ids` are other ways to name it. */
  declare(name: string, meaning: Meaning, path: Path, ...ids: string[]): void {
    for (const id of [idOf(name), ...ids]) {
      checkFree(id, name, path);
      const held = this.rows.get(id);
      const rival =
        this.declared.get(id) ??
        (meaning.kind === 'trait' ? undefined : this.tables.get(id)) ??
        (held?.trait && held);
      if (rival && rival !== meaning && !(rival.kind === 'working' && meaning.kind === 'working'))
        throw new Mistake(`${quoted(name)} is already the name of ${kindInWords(rival)}.`, path);
      this.declared.set(id, meaning);
    }
    this.written.add(name);
    if (meaning.kind === 'working' && this.working.add(meaning.id).size > GAME_LIMITS.workingNames)
      throw new Mistake(`A game has at most ${counted(GAME_LIMITS.workingNames, 'working name')}.`, path);
  }

  /** A copy with one more name, which hides anything else that is called so. */
  with(name: string, meaning: Meaning, path: Path): Names {
    const [id, tables] = [idOf(name), new Map(this.tables)];
    checkFree(id, name, path);
    tables.delete(id);
    const declared = new Map(this.declared).set(id, meaning);
    return Object.assign(new Names(), this, { tables, declared, within: [...this.within, name] });
  }

  /** Once the traits are declared. Of rows that share a name, the first that a trait holds has it. */
  addRows(): void {
    for (const { name, named } of this.tables.values()) {
      this.written.add(name);
      for (const [id, row] of named) {
        const rival = this.rows.get(id);
        if (!rival || (!rival.trait && row.trait)) this.rows.set(id, row);
        this.written.add(row.name);
      }
    }
  }

  find(name: string): Meaning | undefined {
    const id = idOf(name);
    return this.declared.get(id) ?? this.tables.get(id) ?? this.rows.get(id);
  }

  get(name: string): Meaning {
    const meaning = this.find(name);
    if (meaning) return meaning;
    const minus = /\S-\S/.test(name) ? ' To subtract, put spaces around the minus sign.' : '';
    throw new Mistake(`Nothing is called ${quoted(name)}.${suggestion(name, this.all()) || minus}`);
  }

  private readonly rowsByText = new Map<string, Row>();

  /** The row that some words in a cell name. */
  row(text: string): Row | undefined {
    const row = this.rowsByText.get(text) ?? this.rows.get(idOf(text));
    if (row?.name === text) this.rowsByText.set(text, row);
    return row;
  }

  tableNames(): string[] {
    return [...this.tables.values()].map(({ name }) => name);
  }

  all(): string[] {
    return [...this.within, ...this.written];
  }
}
