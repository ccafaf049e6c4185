import { CONNECTIONS_RULE } from '@/lib/engine/benefits';
import type { Term } from '@/lib/engine/glossary';
import type { HouseRule, Preset } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import type { NameStyle } from '@/lib/engine/system';
import { GAME_LIMITS } from '@/lib/limits';
import { quoted } from '@/lib/words';
import { readChapter, type GameChapter } from './chapters';
import type { GameFile } from './file';
import { columnIn, conditionIn, textIn } from './formula';
import { Gains } from './gains';
import { readWord } from './glossary';
import { readHope, type GameHope } from './hopes';
import { readHouseRule, readPreset } from './house-rules';
import { idOf } from './ids';
import { Mistake, type Mistakes } from './mistake';
import { Row, type GameTable, type Routine } from './model';
import { Names } from './names';
import { itemsIn, namedIn, read, words, type Part } from './parts';
import { readNames } from './person-names';
import { readPlay, type GamePlay } from './play';
import { readAwards, type GameAward } from './play/awards';
import type { Reading } from './reading';
import type { Run } from './run';
import { readSheet, type GameSheet } from './sheet/layout';
import { stepsIn } from './steps';
import { ROW, type PackTable, type WrittenTable } from './tables';
import { compileTrait, declareTrait } from './traits';
import { isNone } from './values';
import { declareWorkingNames } from './working-names';

/** A game file's rules, joined to some tables and ready to play. */
export interface WrittenGame extends Pick<Reading, 'names' | 'gains' | 'places' | 'titles' | 'writings'> {
  file: GameFile;
  chapters: GameChapter[];
  houseRules: HouseRule[];
  presets: Preset[];
  rulings: string[];
  sheet: GameSheet;
  hopes: GameHope[];
  /** Its `words`. */
  terms: Term[];
  nameStyle?: NameStyle;
  play: GamePlay;
  awards: GameAward[];
}

function addTable(
  { id, rowsPath, ranged, columns }: WrittenTable,
  title: string,
  source: PackTable,
  names: Names,
): void {
  const table: GameTable = { kind: 'table', id, name: title, source, rows: [], named: new Map(), ranged };
  table.rows = source.rows.map(
    (cells, place) => new Row(String(cells.id), String(cells.name), cells, [...rowsPath, place], table),
  );
  for (const row of table.rows.toReversed()) table.named.set(idOf(row.name), row);
  for (const row of table.rows) table.named.set(row.id, row);
  names.tables.set(id, table);
  for (const column of columns) names.columns.set(column.id, column.title);
}

function compileRow(row: Row, reading: Reading): void {
  const cell = (column: string): Part => ({ value: row.cell(column), path: [...row.path, column] });
  const when = (column: string, work: (part: Part) => unknown): unknown =>
    row.cell(column) !== undefined && reading.mistakes.attempt(cell(column).path, () => work(cell(column)));
  when('story', (part) => (row.story = textIn(part, reading)));
  const mentions = (other: Row): void => void row.mentions.add(other);
  when('needs', (part) => (row.needs = conditionIn(part, { ...reading, mentions })));
  when('gain', ({ value }) => reading.gains.in(String(value)));
  when('includes', (part) => {
    row.includes = [
      ...new Set(
        itemsIn(part).map(({ value, path }) => {
          const skill = row.trait?.tables.map(({ named }) => named.get(idOf(String(value)))).find(Boolean);
          if (!skill?.valueId)
            throw new Mistake(
              `${quoted(String(value))} is not a score of the same trait as ${row.name}.`,
              path,
            );
          return skill;
        }),
      ),
    ];
    for (const skill of row.includes) skill.within.push(row);
  });
}

function readingFor(file: GameFile, names: Names, mistakes: Mistakes, waiting: (() => void)[]): Reading {
  const checked = new Set<string>();
  const reading: Reading = {
    names,
    mistakes,
    gains: new Gains(names),
    dice: file.given.dice,
    reads: () => undefined,
    steps: (part) => stepsIn(part, reading),
    places: new Map(),
    titles: new Map(),
    shops: new Map(),
    writings: new Map(),
    later: (path, work) => waiting.push(() => mistakes.attempt(path, work)),
    checkCells(formula, check) {
      const column = columnIn(formula);
      if (!column || Object.hasOwn(ROW, column) || checked.has(column)) return;
      checked.add(column);
      for (const row of file.written.flatMap(
        ({ id, columns }) => (columns.some((each) => each.id === column) && names.tables.get(id)?.rows) || [],
      ))
        for (const { value, path } of itemsIn({ value: row.cell(column), path: [...row.path, column] }))
          if (typeof value === 'string' && !isNone(value)) mistakes.attempt(path, () => check(value));
    },
  };
  return reading;
}

/** `tables` are the file's own, or those that a GM has edited in a game that comes with Muster. Nothing, at a mistake. */
export function readGame(
  file: GameFile,
  tables: Pack['tables'],
  mistakes: Mistakes,
): WrittenGame | undefined {
  const { given } = file;
  const names = new Names();
  const each = <Item extends Part, Result>(
    parts: readonly Item[],
    work: (part: Item, place: number) => Result,
  ): Result[] => parts.flatMap((part, place) => mistakes.attempt(part.path, () => [work(part, place)]) ?? []);
  const section = (part: Part | undefined, what: string, most: number): (Part & { name: string })[] =>
    mistakes.attempt([], () => namedIn(part, what, most)) ?? [];

  for (const id of Object.keys(ROW)) if (id !== 'roll') names.columns.set(id, id);
  for (const table of file.written) addTable(table, table.table.title, tables[table.id] as PackTable, names);
  const traits = each(file.traits, (written) => ({
    ...written,
    trait: declareTrait(written, names, written.ownRows),
  }));
  names.addRows();
  const houseRules = each(section(given['house rules'], 'house rule', GAME_LIMITS.houseRules), (part) => {
    const rule = readHouseRule(part);
    if (rule.id === CONNECTIONS_RULE)
      throw new Mistake('Muster has a house rule of that name. Choose another.');
    names.declare(part.name, { kind: 'house', rule }, part.path, rule.id);
    return rule;
  });
  const routines = each(section(given.routines, 'routine', GAME_LIMITS.list), (part) => {
    const routine: Routine<Run> = { kind: 'routine', name: part.name };
    names.declare(part.name, routine, part.path);
    return { ...part, routine };
  });
  for (const part of Object.values<Part>(given))
    if (![given.tables, given.traits, given.sheet, given.hopes, given.words, given.names].includes(part))
      declareWorkingNames(part.value, part.path, names, mistakes);
  if (mistakes.all.length > 0) return undefined;

  const waiting: (() => void)[] = [];
  const reading = readingFor(file, names, mistakes, waiting);
  each(traits, (written) => compileTrait(written.trait, written, names));
  for (const { rows } of names.tables.values()) for (const row of rows) compileRow(row, reading);
  for (const part of routines) part.routine.run = reading.steps(part).run;
  const chapters = each(section(given.chapters, 'chapter', GAME_LIMITS.rounds), (part, place) => {
    const read = new Set<HouseRule>();
    reading.reads = (meaning) => meaning.kind === 'house' && read.add(meaning.rule);
    const chapter = readChapter(part, place, reading);
    for (const rule of read) rule.chapter ||= chapter.chapter.id;
    return chapter;
  });
  reading.reads = () => undefined;
  const awards = readAwards(given.awards, reading);
  const play = readPlay(given.play, reading);
  const [first] = chapters;
  if (mistakes.all.length === 0 && !first)
    mistakes.add(given.chapters?.path ?? [], 'Give the game its "chapters".');
  for (const rule of houseRules) rule.chapter ||= first?.chapter.id ?? '';
  const presets = each(section(given.presets, 'preset', GAME_LIMITS.houseRules), (part) =>
    readPreset(part, names),
  );
  const rulings = each(given.rulings ? itemsIn(given.rulings) : [], (part) => read(words, part));
  for (const work of waiting) work();
  const { gains, places, titles, writings } = reading;
  const game = {
    file,
    names,
    gains,
    places,
    titles,
    writings,
    chapters,
    houseRules,
    presets,
    rulings,
    sheet: readSheet(given.sheet, names, mistakes),
    hopes: each(section(given.hopes, 'hope', GAME_LIMITS.hopes), (part) => readHope(part, names)),
    terms: each(section(given.words, 'word', GAME_LIMITS.list), readWord).flat(),
    nameStyle: each(given.names ? [given.names] : [], readNames)[0],
    play,
    awards,
  };
  return mistakes.all.length > 0 ? undefined : game;
}
