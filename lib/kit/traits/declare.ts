import type { Named } from '../rows';
import { Choice, List, type ChoiceSpec } from './choices';
import { Score, Scores, type ScoreSpec, type ScoresSpec } from './scores';
import { Skills, type SkillsSpec } from './skills';
import type { AnyTables, Trait } from './trait';

/** A trait's rows are those of one of the pack's tables, or are worked out from the pack. */
interface Source<Tables, Id, Row> {
  table?: Id;
  rows?(tables: Tables): readonly Row[];
}

type RowIn<Tables extends AnyTables, Id extends keyof Tables> = [Id] extends [never]
  ? Named
  : Tables[Id]['rows'][number] & Named;

type Declared<Spec, Tables, Id, Row> = NoInfer<Omit<Spec, 'rows' | 'table'>> & Source<Tables, Id, Row>;

function rowsOf<Tables extends AnyTables, Row>({
  table,
  rows,
}: Source<Tables, keyof Tables, Row>): ((tables: Tables) => readonly Row[]) | undefined {
  return table === undefined ? rows : (tables) => tables[table]?.rows as Row[];
}

const NO_ROWS = (): never[] => [];

/** Declares traits, and keeps them in order for `fromTraits`. */
export class Traits<Tables extends AnyTables> {
  readonly all: Trait<Tables>[] = [];

  /** For a trait that is written by hand. */
  add<Added extends Trait<Tables>>(trait: Added): Added {
    this.all.push(trait);
    return trait;
  }

  score(spec: ScoreSpec<Tables>): Score<Tables> {
    return this.add(new Score(spec));
  }

  scores<Id extends keyof Tables = never, Row extends Named = RowIn<Tables, Id>>(
    spec: Declared<ScoresSpec<Tables, Row>, Tables, Id, Row>,
  ): Scores<Tables, Row> {
    return this.add(new Scores({ ...spec, rows: rowsOf(spec) ?? NO_ROWS }));
  }

  skills<Id extends keyof Tables = never, Row extends Named = RowIn<Tables, Id>>(
    spec: Declared<SkillsSpec<Tables, Row>, Tables, Id, Row>,
  ): Skills<Tables, Row> {
    return this.add(new Skills({ ...spec, rows: rowsOf(spec) ?? NO_ROWS }));
  }

  choice<Id extends keyof Tables = never, Row extends Named = RowIn<Tables, Id>>(
    spec: Declared<ChoiceSpec<Tables, Row>, Tables, Id, Row>,
  ): Choice<Tables, Row> {
    return this.add(new Choice({ ...spec, rows: rowsOf(spec) }));
  }

  list<Id extends keyof Tables = never, Row extends Named = RowIn<Tables, Id>>(
    spec: Declared<ChoiceSpec<Tables, Row>, Tables, Id, Row>,
  ): List<Tables, Row> {
    return this.add(new List({ ...spec, rows: rowsOf(spec) }));
  }
}
