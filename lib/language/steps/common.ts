import type { TableRef } from '@/lib/engine/pack';
import type { Bonus } from '@/lib/kit';
import { LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { isCells } from '@/lib/packs/tree';
import { suggestion } from '@/lib/packs/workbook';
import { quoted, sentence } from '@/lib/words';
import { conditionIn, fixedWords, numberIn, rowsIn, textIn, type Setting } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula, type Scope, type Value } from '../model';
import {
  anything,
  formulasByName,
  name,
  namedIn,
  read,
  words,
  type Fields,
  type Given,
  type Part,
} from '../parts';
import type { Reading } from '../reading';
import type { Run, Step } from '../run';
import { isNone, listOf, wholeOf, wordsOf } from '../values';

/** One kind of step, which is known by its first field. */
export interface Verb {
  fields: Fields;
  read(part: Part, reading: Reading): Step;
}

export const WHEN = { when: anything.describe('The step is taken only if this is true.') };

/** The fields of every step that asks for something. */
export const ASKING = {
  ...WHEN,
  help: words.describe('A sentence or two for the player.'),
  id: name.describe('What the ledger calls it, if not its title.'),
};

export const PLUS = formulasByName.describe('Added to the dice: a formula, or several, each under a label.');

export interface Heading {
  id: string;
  /** The title with its formulas left out. */
  name: string;
  title: Formula<string>;
  help(run: Run): string | undefined;
}

export function headingIn(
  title: Part | undefined,
  given: Given<typeof ASKING>,
  part: Part,
  reading: Reading,
): Heading {
  if (!title) throw new Mistake('Give this step a title, after its colon.', part.path);
  const fixed = read(name, { ...title, value: fixedWords(read(words, title)) });
  const id = idOf(given.id?.value ?? fixed);
  if (!reading.titles.has(id)) reading.titles.set(id, fixed);
  reading.places.set(part.path, fixed);
  const [full, help] = [textIn(title, reading), given.help && textIn(given.help, reading)];
  return {
    id,
    name: fixed,
    title: (scope) => full(scope).slice(0, 2 * LIMITS.name),
    help: (run) => help?.(run) || undefined,
  };
}

/** Those that come to 0 are left out. */
export function bonusesIn(part: Part | undefined, setting: Setting): Formula<Bonus[]> {
  if (!part) return () => [];
  const label = /^[\p{L} ’'-]{1,30}$/u.test(String(part.value)) ? String(part.value) : 'Modifier';
  const all = (isCells(part.value) ? namedIn(part, 'modifier', 10) : [{ ...part, name: label }]).map(
    (each) => ({
      label: each.name,
      amount: numberIn(each, setting),
    }),
  );
  return (scope) =>
    all
      .map(({ label, amount }) => ({ label, value: wholeOf(amount(scope)) }))
      .filter(({ value }) => value !== 0);
}

/** Keeps a result under the working name that `as` gives. */
export const keeper = (as: Part<string> | undefined): ((run: Run, value: Value) => void) | undefined => {
  const id = as && idOf(as.value);
  return id ? (run, value) => run.names.set(id, value) : undefined;
};

/** The fields of a step that offers rows. */
export const OFFERING = {
  where: anything.describe('Only rows for which this is true are shown. Each in turn is "it".'),
  needs: anything.describe('A row for which this is false is shown as closed. Each in turn is "it".'),
  why: words.describe('Why such a row is closed.'),
};

export interface Offering {
  rows(run: Scope): readonly Row[];
  closed(run: Scope, row: Row): string | undefined;
}

export const needsInWords = (formula: unknown): string =>
  sentence(
    `Needs ${String(formula).replace(/\b(not )?has\("?([^()"]+)"?\)/gi, (_, not, row) => (not ? `no ${row}` : row))}`,
  );

/** All the rows of a trait, whether or not they are held. */
function rowsOfTrait(part: Part, { names }: Reading): Part | undefined {
  const trait = typeof part.value === 'string' ? names.find(part.value) : undefined;
  if (trait?.kind !== 'trait' || trait.rows.length === 0) return undefined;
  return { ...part, value: trait.tables.map(({ name }) => name) };
}

/** What a step sells. Here a trait's name means all its rows, since nobody buys only what they have already. */
export const rowsOnSale = (part: Part, reading: Reading): Part =>
  reading.names.tables.has(idOf(String(part.value))) ? part : (rowsOfTrait(part, reading) ?? part);

/** The rows that a step's title names. `instead` says what to do if it names none. */
export function titledRows({ name }: Heading, { path }: Part, reading: Reading, instead: string): Part {
  const [{ names }, title] = [reading, { value: name, path }];
  const rows = rowsOfTrait(title, reading) ?? (names.tables.has(idOf(name)) && title);
  if (rows) return rows;
  const traits = names.traits.filter(({ rows }) => rows.length > 0).map((trait) => trait.name);
  const near = suggestion(name, [...names.tableNames(), ...traits]);
  throw new Mistake(`There is no table called ${name}.${near} ${instead}`, path);
}

export function offeringIn(from: Part, given: Given<typeof OFFERING>, reading: Reading): Offering {
  const source = rowsIn(from, reading);
  const [where, needs] = [given.where, given.needs].map((part) => part && conditionIn(part, reading));
  const why = given.why ? textIn(given.why, reading) : () => needsInWords(given.needs?.value);
  function rowOf(value: Value): Row {
    if (value instanceof Row) return value;
    const text = wordsOf(value);
    const isNamed = typeof value === 'string' && !/^[+−–-]/.test(text);
    if (!idOf(text)) throw new Mistake(`${quoted(text)} cannot be offered.`);
    return (
      (isNamed && reading.names.row(text)) ||
      new Row(idOf(text.replace(/^[−–-]/, 'minus ')), text, { gain: text })
    );
  }
  const distinctRows = memo((values: readonly Value[]): Row[] => {
    const all = values.filter((value) => !isNone(value)).map(rowOf);
    return [...new Map(all.map((row) => [row.id, row])).values()];
  });
  return {
    rows(run) {
      const rows = distinctRows(listOf(source(run), run));
      return rows.filter((row) => !where || run.about(row, where));
    },
    closed(run, row) {
      if (needs && !run.about(row, needs)) return run.about(row, why) || 'This is closed to you.';
      return row.needs && !run.about(row, row.needs) ? needsInWords(row.words('needs')) : undefined;
    },
  };
}

/** The tables that some rows are from. */
export const tablesOf = (rows: readonly Row[]): TableRef[] =>
  [...new Set(rows.map(({ table }) => table?.source))].filter((source) => source !== undefined);
