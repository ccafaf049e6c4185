import { rowById, type Table } from '@/lib/engine/pack';
import type { Focus, Row, Tables } from '../schema';
import { ATTRIBUTES, SKILL_GROUPS } from '../schema/parts';
import {
  classTables,
  effectProblems,
  idsOf,
  mustDiffer,
  mustName,
  perkProblems,
  skillProblems,
  wareTables,
  type Problems,
} from './references';
import { settingProblems } from './setting';

/** Tables that are looked up as one must not share an id. */
function* idProblems(tables: Tables): Problems {
  for (const { title, rows } of Object.values<Table<object>>(tables)) {
    yield* mustDiffer(
      title,
      rows.flatMap((row) => ('id' in row ? String(row.id) : [])),
    );
  }
  const { foci, species, schools, careers, skills } = tables;
  for (const family of [[foci, species], [schools, careers], classTables(tables), wareTables(tables)]) {
    const where = family.map(({ title }) => title).join(' and ');
    yield* mustDiffer(
      where,
      family.flatMap(({ rows }) => idsOf(rows)),
    );
  }
  for (const id of SKILL_GROUPS) {
    if (idsOf(skills.rows).includes(id)) yield `${skills.title}: "${id}" stands for a group of skills.`;
  }
}

function* figureProblems(tables: Tables): Problems {
  const { figures, array, modifiers } = tables;
  const figure = (id: Row<'figures'>['id']): number => rowById(figures, id).value;
  for (const { id, name, value } of figures.rows) {
    if (id.endsWith('-die') && value < 2) yield `${figures.title}: ${name} needs two sides or more.`;
  }
  if (figure('ship-share-percent') < 1) yield `${figures.title}: a Ship Share must pay at least 1%.`;
  if (figure('lowest-score') > figure('highest-score')) {
    yield `${figures.title}: the lowest score is above the highest.`;
  }
  if (array.rows.length !== ATTRIBUTES.length)
    yield `${array.title} needs a score for each of the six attributes.`;
  if (modifiers.rows.some(({ from }, index) => from <= (modifiers.rows[index - 1]?.from ?? -1))) {
    yield `${modifiers.title}: the scores must rise from row to row.`;
  }
  if ((modifiers.rows[0]?.from ?? 0) > figure('lowest-score')) {
    yield `${modifiers.title}: no row takes the lowest score.`;
  }
}

function* focusProblems(where: string, focus: Focus, tables: Tables): Problems {
  yield* skillProblems(where, focus.skills ?? [], tables);
  yield* mustName(where, [focus.needsClass, focus.barsClass], ...classTables(tables));
  if (focus.perSkill && !focus.skills)
    yield `${where}: a focus that is held for a skill needs a bonus skill.`;
  for (const { perks, effects } of focus.levels) {
    yield* perkProblems(where, perks, tables);
    yield* effectProblems(where, effects, tables);
    if (!focus.perSkill && perks.some((perk) => perk.type === 'check-dice' && !perk.skill)) {
      yield `${where}: its check dice need a skill.`;
    }
  }
}

function* classProblems(tables: Tables): Problems {
  const whole = classTables(tables).flatMap(({ rows }) => rows.filter(({ partials }) => !partials));
  for (const { title, rows } of classTables(tables)) {
    for (const row of rows) {
      const where = `${title}, ${row.id}`;
      if (row.id === 'adventurer') yield `${where}: the Adventurer is made of the rows that have partials.`;
      yield* mustName(where, row.partials ?? [], { title: 'of whole classes', rows: whole });
      yield* mustName(where, [...row.skills, row.sacredSkill], tables.skills);
      yield* mustDiffer(where, row.skills);
      yield* mustDiffer(where, row.focusPicks);
    }
  }
}

function* baseGameProblems(tables: Tables): Problems {
  const { foci, species, techniques, weapons, packages, skills } = tables;
  for (const { title, rows } of [foci, species]) {
    for (const row of rows) yield* focusProblems(`${title}, ${row.id}`, row, tables);
  }
  yield* classProblems(tables);
  const disciplines = {
    title: 'of psychic skills',
    rows: skills.rows.filter(({ kind }) => kind === 'psychic'),
  };
  for (const { id, discipline, perks = [] } of techniques.rows) {
    yield* mustName(`${techniques.title}, ${id}`, [discipline], disciplines);
    for (const level of perks) yield* perkProblems(`${techniques.title}, ${id}`, level.perks, tables);
  }
  for (const row of weapons.rows) yield* mustName(`${weapons.title}, ${row.id}`, [row.skill], skills);
  for (const { id, items } of packages.rows) {
    yield* mustName(
      `${packages.title}, ${id}`,
      items.map(({ ware }) => ware),
      ...wareTables(tables),
    );
  }
}

/** What would leave the procedure with a broken reference, a roll with no row, or a player with no answer. */
export function* packProblems(tables: Tables, figures: readonly string[]): Problems {
  yield* idProblems(tables);
  yield* mustName('A figure is missing', figures, tables.figures);
  yield* mustName('A schedule is missing', ['standard', 'schooled'], tables.schedules);
  yield* mustName('A weapon is missing', ['unarmed'], tables.weapons);
  yield* figureProblems(tables);
  yield* baseGameProblems(tables);
  yield* settingProblems(tables);
}
