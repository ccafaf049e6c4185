import type { HouseRule } from '@/lib/engine/house-rules';
import type { Steps } from '@/lib/engine/prompts';
import type { HouseValues, Values } from '@/lib/ledger/file';
import { GAME_LIMITS } from '@/lib/limits';
import type { Cells, Path } from '@/lib/packs/tree';
import { Mistake } from './mistake';
import type { PackTable } from './tables';

// What a game file declares, and what its formulas work with.

/** What a formula can come to. Undefined is nothing: an empty cell, or a name that has not been set. */
export type Value = number | string | boolean | Row | readonly Value[] | undefined;

export type Formula<Result = Value> = (scope: Scope) => Result;

export interface GameTable {
  kind: 'table';
  id: string;
  name: string;
  source: PackTable;
  rows: Row[];
  /** By id, and by the id of each name. */
  named: Map<string, Row>;
  ranged: boolean;
}

export class Row {
  readonly kind = 'row';
  /** The first trait that holds it. */
  trait?: GameTrait;
  /** For a row of a trait with a score for each, its id in `values`. */
  valueId?: string;
  /** For a group of skills, and for a skill in groups. */
  includes: Row[] = [];
  within: Row[] = [];
  story?: Formula<string>;
  needs?: Formula<boolean>;
  /** The rows that its `needs` names. */
  readonly mentions = new Set<Row>();
  readonly off: boolean;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly cells: Cells = {},
    readonly path: Path = [],
    readonly table?: GameTable,
  ) {
    this.off = cells.off === true;
  }

  cell(column: string): Value {
    return Object.hasOwn(this.cells, column) ? (this.cells[column] as Value) : undefined;
  }

  /** Its `gain` as a player reads it. */
  get gainInWords(): string | undefined {
    const gain = this.words('gain');
    return gain === this.name ? undefined : gain?.replace(/(?<=^|\s)-(?=\d)/g, '−');
  }

  /** A cell of words, such as `about`. */
  words(column: string): string | undefined {
    return this.cell(column)?.toString();
  }
}

export interface GameTrait {
  kind: 'trait';
  id: string;
  name: string;
  /** `each` is a score for each of its rows, `one` is one of them, and `list` is any number of them. */
  holds: 'number' | 'formula' | 'text' | 'each' | 'one' | 'list';
  path: Path;
  about?: string;
  tables: GameTable[];
  rows: Row[];
  byId: Map<string, Row>;
  start?: number;
  min?: number;
  max?: number;
  /** Makes its rows skills: off the sheet until they are gained, and worth this until then. */
  untrained?: number;
  better?: 'higher' | 'lower' | 'neither';
  hidden: boolean;
  once: boolean;
  formula?: Formula;
  /** These two read the number as `score`. */
  modifier?: Formula<number>;
  show?: Formula<string>;
}

/** Steps that can be used from anywhere. */
export interface Routine<Run = never> {
  kind: 'routine';
  name: string;
  run?(run: Run): Steps | void;
}

export interface GameHouseRule {
  kind: 'house';
  rule: HouseRule;
}

/** A character as formulas see it, with the working names that steps have set. It counts work, so that none is endless. */
export class Scope {
  names = new Map<string, Value>();
  /** The row or the result that is being looked at. */
  it: Value;
  score: Value;
  /** The place in the file that is being worked out. */
  at: Path = [];
  /** In play, `values` with every track at its start. */
  full?: Values;
  work = 0;
  private depth = 0;

  constructor(
    public values: Values,
    readonly house: Readonly<Record<string, unknown>> | HouseValues = {},
    protected readonly most: number = GAME_LIMITS.work,
  ) {}

  spend(work: number): void {
    if ((this.work += work) > this.most)
      throw new Mistake(
        `This does more than ${this.most.toLocaleString('en')} things without a roll or a choice. Does a repeat never end, or is a list very long?`,
      );
  }

  /** Goes into a routine, a table or a derived number. */
  enter(name: string): void {
    this.spend(1);
    if (++this.depth > GAME_LIMITS.depth)
      throw new Mistake(`${name} leads back to itself, or is more than ${GAME_LIMITS.depth} steps deep.`);
  }

  leave(): void {
    this.depth--;
  }

  /** Works a formula out with `it` standing for a value. */
  about<Result>(it: Value, formula: Formula<Result>): Result {
    const before = this.it;
    this.it = it;
    const result = formula(this);
    this.it = before;
    return result;
  }

  /** Works a formula out as if play had moved no track. */
  unhurt<Result>(formula: Formula<Result>): Result {
    const before = this.values;
    this.values = this.full ?? before;
    const result = formula(this);
    this.values = before;
    return result;
  }

  /** Works a formula out with `score` standing for a number. */
  scoring<Result>(score: Value, formula: Formula<Result>): Result {
    const before = this.score;
    this.score = score;
    const result = formula(this);
    this.score = before;
    return result;
  }
}
