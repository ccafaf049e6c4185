import { GAME_LIMITS } from '@/lib/limits';
import { isCells } from '@/lib/packs/tree';
import { suggestion } from '@/lib/packs/workbook';
import { counted, quoted } from '@/lib/words';
import { formulaIn, numberIn, textIn } from './formula';
import { idOf } from './ids';
import { Mistake } from './mistake';
import type { GameTable, GameTrait } from './model';
import { checkFree, type Names } from './names';
import {
  among,
  anything,
  fieldsIn,
  holding,
  itemsIn,
  name,
  whole,
  words,
  yesOrNo,
  type Given,
  type Part,
} from './parts';
import { ROW } from './tables';

const ROWS = 'The name of a table, or a list of names.';

export const TRAIT = {
  each: holding({ fields: ROW, open: true }).describe(
    `A score for each row, such as stats or skills. ${ROWS}`,
  ),
  'one of': holding({ fields: ROW, open: true }).describe(`One row, such as a species. ${ROWS}`),
  'list of': holding({ fields: ROW, open: true }).describe(`Any number of rows, such as gear. ${ROWS}`),
  formula: anything.describe('A number that follows from other traits: "10 + Grit".'),
  text: words.describe('Words that follow from other traits: "{Species} of {Home}".'),
  holds: among('number', 'text').describe(
    '"text" for words that a step sets. A trait is otherwise a number.',
  ),
  start: whole.describe('Its number before the first step.'),
  min: whole.describe('It never goes below this.'),
  max: whole.describe('It never goes above this.'),
  untrained: whole.describe('Makes its rows skills, which count as this until they are gained.'),
  modifier: anything.describe('What it adds to a check, from its score: "floor(score / 3) - 2".'),
  show: words.describe('How its number is written: "Cr{score}".'),
  better: among('higher', 'lower', 'neither').describe('Which way is a gain. Higher, unless given.'),
  once: yesOrNo.describe('In a list, no row can be held twice.'),
  hidden: yesOrNo.describe('It is kept for the steps, and is not shown.'),
  about: words.describe('One plain sentence on what it is.'),
  id: name.describe('What character files call it, if not its name.'),
};

export interface WrittenTrait extends Part {
  name: string;
  given: Given<typeof TRAIT>;
  /** Where it names its rows. */
  rows?: Part;
}

const KINDS = ['each', 'one of', 'list of', 'formula', 'text', 'holds'] as const;

/** A trait may be written short: a number is its start, a list its rows, and words its formula. */
export function readTrait(part: Part & { name: string }): WrittenTrait {
  const { value, path } = part;
  const short = Array.isArray(value) ? 'each' : typeof value === 'number' ? 'start' : 'formula';
  if (short === 'start' && !Number.isInteger(value)) throw new Mistake('This must be a whole number.', path);
  const given: WrittenTrait['given'] = isCells(value)
    ? fieldsIn(TRAIT, part, 'A trait')
    : { ...(value !== null && { [short]: part }) };
  const [first, second] = KINDS.filter((kind) => given[kind]);
  if (second) throw new Mistake(`A trait has "${first}" or "${second}", and not both.`, given[second]?.path);
  const { min, max, start, untrained } = given;
  if (min && max && min.value > max.value) throw new Mistake('The max is below the min.', max.path);
  if (start && (start.value < (min?.value ?? -Infinity) || start.value > (max?.value ?? Infinity)))
    throw new Mistake('It starts outside its min and max.', start.path);
  if (untrained && (!given.each || start))
    throw new Mistake('"untrained" is for skills: a trait with "each" and no "start".', untrained.path);
  return { ...part, given, rows: given.each ?? given['one of'] ?? given['list of'] };
}

/** Whether it lists its own rows, which then make a table of its name. */
export const listsRows = ({ rows }: WrittenTrait, tableIds: readonly string[]): boolean =>
  Array.isArray(rows?.value) &&
  !rows.value.every((item) => typeof item === 'string' && tableIds.includes(idOf(item)));

function tablesOf(trait: WrittenTrait, names: Names, ownRows: boolean): GameTable[] {
  const wanted = ownRows ? [{ ...trait, value: trait.name }] : trait.rows ? itemsIn(trait.rows) : [];
  return wanted.map(({ value, path }) => {
    const table = names.tables.get(idOf(String(value)));
    if (!table)
      throw new Mistake(
        `There is no table ${quoted(String(value))}.${suggestion(String(value), names.tableNames()) || ' To list rows here, put them in [ and ].'}`,
        path,
      );
    return table;
  });
}

function holdsOf({ given }: WrittenTrait): GameTrait['holds'] {
  if (given.each) return 'each';
  if (given['one of']) return 'one';
  if (given['list of']) return 'list';
  return (given.formula ?? given.text) ? 'formula' : (given.holds?.value ?? 'number');
}

/** A formula could reach only one of two numbers that shared a name. */
function checkNumbers(trait: GameTrait, { traits }: Names): void {
  const numbersOf = (each: GameTrait): Pick<GameTrait, 'name' | 'path'>[] =>
    each.holds === 'each' ? each.rows : each.rows.length === 0 ? [each] : [];
  const own = new Map(numbersOf(trait).map((number) => [idOf(number.name), number]));
  for (const [id, { name, path }] of own) checkFree(id, name, path);
  for (const other of traits)
    for (const { name } of numbersOf(other)) {
      const twin = own.get(idOf(name));
      const what = other.holds === 'each' ? `a score of ${other.name}` : 'a trait';
      if (twin) throw new Mistake(`${quoted(twin.name)} is already the name of ${what}.`, twin.path);
    }
}

export function declareTrait(written: WrittenTrait, names: Names, ownRows: boolean): GameTrait {
  const { name, path, given } = written;
  const tables = tablesOf(written, names, ownRows);
  const rows = tables.flatMap((table) => table.rows);
  if (rows.length > GAME_LIMITS.list)
    throw new Mistake(`A trait has at most ${counted(GAME_LIMITS.list, 'row')}.`, path);
  const trait: GameTrait = {
    kind: 'trait',
    id: idOf(given.id?.value ?? name),
    name,
    holds: holdsOf(written),
    path,
    about: given.about?.value,
    tables,
    rows,
    byId: new Map(rows.map((row) => [row.id, row])),
    start: given.start?.value,
    min: given.min?.value ?? (given.untrained && 0),
    max: given.max?.value,
    untrained: given.untrained?.value,
    better: given.better?.value,
    hidden: given.hidden?.value ?? false,
    once: given.once?.value ?? false,
  };
  const twin = rows.find((row) => trait.byId.get(row.id) !== row);
  if (twin) throw new Mistake(`${name} has two rows called ${quoted(twin.name)}.`, twin.path);
  const taken = trait.holds === 'each' && rows.find((row) => row.trait);
  if (taken)
    throw new Mistake(
      `${taken.name} already belongs to ${taken.trait?.name}. List the trait with its score first.`,
      path,
    );
  checkNumbers(trait, names);
  names.declare(name, trait, path, trait.id);
  names.traits.push(trait);
  for (const row of rows) {
    row.trait ??= trait;
    if (trait.holds === 'each') row.valueId = `${trait.id}.${row.id}`;
  }
  return trait;
}

/** Once everything has its name. These formulas read only the sheet, which is all that a finished character keeps. */
export function compileTrait(trait: GameTrait, { given }: WrittenTrait, names: Names): void {
  const { formula, text, modifier, show } = given;
  trait.formula = formula ? formulaIn(formula, { names }) : text && textIn(text, { names });
  trait.modifier = modifier && numberIn(modifier, { names });
  trait.show = show && textIn(show, { names });
}
