import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { GAME_LIMITS } from '@/lib/limits';
import { cellProblems } from '@/lib/packs/cell-check';
import { shapeOf } from '@/lib/packs/shape';
import { cellsOf, isCells, type Path } from '@/lib/packs/tree';
import { placeOf } from '@/lib/packs/words';
import { Workbook } from '@/lib/packs/workbook';
import { counted, oneOf, quoted } from '@/lib/words';
import { EMBLEMS } from './art/emblems';
import { SCENES } from './art/scenes';
import { CHAPTER } from './chapters';
import { HOUSE_RULE } from './house-rules';
import { Mistake, type Mistakes } from './mistake';
import {
  among,
  anything,
  fieldsIn,
  formulasByName,
  holding,
  name,
  namedIn,
  needed,
  whole,
  words,
  type Given,
} from './parts';
import { PLAY } from './play';
import { AWARD } from './play/awards';
import { SHEET } from './sheet/layout';
import type { Source } from './source';
import { tablesSchema } from './table-schema';
import { readTable, TABLE, type WrittenTable } from './tables';
import { listsRows, readTrait, TRAIT, type WrittenTrait } from './traits';

/** The id of the system whose packs are game files. */
export const CUSTOM = 'custom';

/** The newest version of the language. It is the revision of that system. */
export const LANGUAGE = 1;

const HUES: Record<string, number> = {
  red: 25,
  orange: 55,
  yellow: 95,
  green: 145,
  teal: 190,
  blue: 250,
  purple: 300,
  pink: 350,
};

const colour = words
  .transform((text) => (Object.hasOwn(HUES, text.toLowerCase()) ? HUES[text.toLowerCase()] : Number(text)))
  .pipe(
    z
      .int(`A colour is ${oneOf(Object.keys(HUES))}, or a hue from 0 to 360.`)
      .min(0)
      .max(360, 'A hue is from 0 to 360.'),
  );

const keysOf = <Known extends object>(known: Known): (keyof Known)[] => Object.keys(known) as (keyof Known)[];

export const FILE = {
  format: words.describe('Always muster-pack.'),
  version: whole.describe('Of the pack format: always 1.'),
  system: words.describe('Always custom.'),
  language: whole.describe('The version of this language that the file is written in: 1.'),
  name: name.describe('The name of the game.'),
  summary: words.describe('A sentence on what making a character is like.'),
  credit: words.describe('Who made the game.'),
  colour: colour
    .describe(`${oneOf(Object.keys(HUES))}, or a hue from 0 to 360.`)
    .meta({ choices: Object.keys(HUES) }),
  emblem: among(...keysOf(EMBLEMS)).describe('The mark beside its name, and on its sheets.'),
  scene: among(...keysOf(SCENES)).describe('The picture at the head of its pages.'),
  dice: words.describe('What a check rolls, unless it says otherwise.'),
  traits: holding({ named: { fields: TRAIT } }).describe('What a character can have, each under its name.'),
  'house rules': holding({ named: { fields: HOUSE_RULE } }).describe(
    'What a GM can turn on or change, each under its name.',
  ),
  presets: holding({ named: { named: 'formula' } }).describe('Sets of house rules, each under its name.'),
  chapters: holding({ named: { fields: CHAPTER } }).describe(
    'The life, in order: each chapter’s title, and then its steps.',
  ),
  routines: holding({ named: 'steps' }).describe(
    'Steps that can be used from anywhere, each list under its name.',
  ),
  play: holding({ fields: PLAY }).describe('Life after approval: money and gear, wounds, and rolls.'),
  awards: holding({ named: { fields: AWARD } }).describe(
    'What the GM can give a finished character, each under its name.',
  ),
  sheet: holding({ fields: SHEET }).describe('How the sheet is laid out. Without it, every trait is shown.'),
  hopes: formulasByName.describe('What a player may hope to be, with its skills: "a pilot: [Pilot, Fix]".'),
  words: formulasByName.describe('The game’s own words, each with a sentence for players who tap it.'),
  names: formulasByName.describe('Lists of names for characters. A name takes one from each.'),
  tables: holding({ named: { fields: TABLE } }).describe('Each table under its name.'),
  rulings: anything.describe('A list of sentences for the rules page, on what the book leaves open.'),
};

/** A game file, read as far as its tables. */
export interface GameFile {
  source: Source;
  given: Given<typeof FILE>;
  name: string;
  traits: (WrittenTrait & { ownRows: boolean })[];
  written: WrittenTable[];
  /** As a pack holds them. */
  tables: Pack['tables'];
  schema: z.ZodType<Pack['tables']>;
}

/** Asked before anything else, since a later language may have fields that this one lacks. */
export const isInLaterLanguage = ({ data }: Source): boolean => Number(cellsOf(data).language) > LANGUAGE;

function checkHeader({ format, version, system, language }: GameFile['given']): void {
  if (format?.value.toLowerCase() !== 'muster-pack')
    throw new Mistake('A game file begins with "format: muster-pack".', format?.path);
  if (version?.value !== 1) throw new Mistake('A game file has "version: 1".', version?.path);
  if (system?.value.toLowerCase() !== CUSTOM)
    throw new Mistake(`A game file has "system: ${CUSTOM}".`, system?.path);
  if (language && language.value !== LANGUAGE)
    throw new Mistake(`The first version of the language is ${LANGUAGE}.`, language.path);
}

/** Where a place in a pack's tables, such as a cell, is in the file. */
export function pathInFile(
  { written }: Pick<GameFile, 'written'>,
  [id, field, row, column, ...rest]: Path,
): Path {
  const { rowsPath = [] } = written.find((table) => table.id === id) ?? {};
  if (field !== 'rows' || row === undefined) return rowsPath;
  return [
    ...rowsPath,
    row,
    ...(column === undefined ? [] : [column === 'from' || column === 'to' ? 'roll' : column]),
    ...rest,
  ];
}

/** As `readFile`, but its cells are not checked, so that the grids can mend them. */
export function readOutline(source: Source, mistakes: Mistakes): GameFile | undefined {
  const top = { value: source.data, path: [] };
  const file = mistakes.attempt([], (): GameFile => {
    if (!isCells(source.data)) throw new Mistake('A game file begins with "format: muster-pack".');
    if (isInLaterLanguage(source))
      throw new Mistake(
        `This Muster knows version ${LANGUAGE} of the language. A later one needs a newer Muster.`,
        ['language'],
      );
    const given = fieldsIn(FILE, top, 'A game');
    checkHeader(given);
    const written = namedIn(given.tables, 'table', GAME_LIMITS.tables).flatMap(
      (part) => mistakes.attempt(part.path, () => readTable(part.name, part)) ?? [],
    );
    const tableIds = written.map(({ id }) => id);
    const traits = namedIn(given.traits, 'trait', GAME_LIMITS.traits).flatMap(
      (part) =>
        mistakes.attempt(part.path, () => {
          const trait = readTrait(part);
          const ownRows = listsRows(trait, tableIds);
          const table = ownRows && trait.rows && readTable(trait.name, trait.rows);
          if (table && tableIds.includes(table.id))
            throw new Mistake(
              `There is a table called ${quoted(trait.name)} too. Name it here in place of a list.`,
            );
          if (table && written.push(table) > GAME_LIMITS.tables)
            throw new Mistake(`There can be at most ${counted(GAME_LIMITS.tables, 'table')}.`);
          return { ...trait, ownRows };
        }) ?? [],
    );
    let rows = 0;
    const past = written.find(({ table }) => (rows += table.rows.length) > GAME_LIMITS.rows);
    if (past)
      throw new Mistake(
        `A game’s tables have at most ${counted(GAME_LIMITS.rows, 'row')} in all.`,
        past.rowsPath,
      );
    const tables = Object.fromEntries(written.map(({ id, table }) => [id, table]));
    const { value: name } = needed(given.name, top, 'Give the game a "name".');
    return { source, given, name, traits, written, tables, schema: tablesSchema(written) };
  });
  return mistakes.all.length > 0 ? undefined : file;
}

/** Nothing, if there is a mistake so far. */
export function readFile(source: Source, mistakes: Mistakes): GameFile | undefined {
  const file = readOutline(source, mistakes);
  if (!file) return undefined;
  const workbook = new Workbook(shapeOf(z.object({ tables: file.schema })).tables, file.tables);
  for (const problem of cellProblems(workbook))
    if (problem) {
      // A file has "roll" where the grids have From and To.
      const place = /^(from|to)$/.test(String(problem.path[3])) ? problem.path.slice(0, 1) : problem.path;
      mistakes.add(pathInFile(file, problem.path), `${placeOf(workbook, place)}: ${problem.message}`);
    }
  return mistakes.all.length > 0 ? undefined : file;
}
