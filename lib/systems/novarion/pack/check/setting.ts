import type { Calling, Career, Check, Polity, Ranged, Tables } from '../schema';
import { TWO_D6 } from '../schema/setting';
import {
  classTables,
  effectProblems,
  mustDiffer,
  mustName,
  skillProblems,
  type Problems,
} from './references';

interface Rolled {
  dice?: readonly number[];
  rows: readonly Ranged[];
}

/** The rows must run in order, without a gap or an overlap, over every total of the dice. */
function* rolledProblems(
  where: string,
  { dice = TWO_D6, rows }: Rolled,
  tables: Tables,
  bonus = 0,
): Problems {
  let due = Math.min(dice.length + bonus, rows[0]?.from ?? Infinity);
  for (const { from, to, effects } of rows) {
    if (from > due) yield `${where}: no row takes a roll of ${due}.`;
    if (from < due) yield `${where}: two rows take a roll of ${from}.`;
    if (to < from) yield `${where}: a row runs backwards, from ${from} to ${to}.`;
    due = to + 1;
    yield* effectProblems(where, effects, tables);
  }
  if (due <= dice.reduce((sum, sides) => sum + sides)) yield `${where}: no row takes a roll of ${due}.`;
}

function* checkProblems(where: string, checks: readonly (Check | undefined)[], tables: Tables): Problems {
  for (const check of checks) {
    if (!check) continue;
    yield* mustName(where, check.skills, tables.skills);
    yield* mustDiffer(where, check.skills);
    yield* mustDiffer(where, check.attributes);
  }
}

function* callingProblems(where: string, row: Calling, tables: Tables): Problems {
  for (const need of row.qualifications) {
    if (need.type === 'skill') yield* mustName(where, [need.skill], tables.skills);
    if (need.type === 'focus') yield* mustName(where, [need.focus], tables.foci, tables.species);
    if (need.type === 'career') yield* mustName(where, [need.career], tables.careers, tables.schools);
  }
  yield* checkProblems(where, [row.entry, row.mishap], tables);
  yield* mustName(where, row.next ?? [], tables.careers);
  yield* mustName(where, row.opensClasses, ...classTables(tables));
  yield* rolledProblems(`${where}, Mishaps`, row.mishaps, tables);
  for (const { effects } of row.growth) yield* effectProblems(`${where}, Growth`, effects, tables);
}

function* careerProblems(where: string, row: Career, tables: Tables): Problems {
  yield* checkProblems(where, [row.commission?.check, row.promotion], tables);
  yield* skillProblems(where, [...row.freeSkill, ...row.learning.flatMap(({ skills }) => skills)], tables);
  yield* rolledProblems(`${where}, benefits`, row.benefits, tables, row.benefits.perRank);
}

function* polityProblems(where: string, row: Polity, tables: Tables): Problems {
  const gated = [...row.barredClasses, ...row.careerClasses];
  yield* mustName(where, [row.faction], tables.factions);
  yield* mustName(where, row.careers, tables.careers, tables.schools);
  yield* mustDiffer(where, row.careers);
  yield* mustName(where, [row.fallback], tables.careers);
  yield* mustName(where, gated, ...classTables(tables));
  yield* rolledProblems(`${where}, Growth`, row.growth, tables);

  const fallback = tables.careers.rows.find(({ id }) => id === row.fallback);
  if (!row.careers.includes(row.fallback) || fallback?.entry || fallback?.qualifications.length) {
    yield `${where}: the fallback must be one of its careers, with no Entry roll and no qualifications.`;
  }
  const classes = classTables(tables).flatMap(({ rows }) => rows);
  if (classes.every(({ id, partials, needsCareer }) => partials || needsCareer || gated.includes(id))) {
    yield `${where}: one class must be open to everyone.`;
  }
}

export function* settingProblems(tables: Tables): Problems {
  const { schools, careers, polities } = tables;
  for (const { title, rows } of [schools, careers]) {
    for (const row of rows) yield* callingProblems(`${title}, ${row.id}`, row, tables);
  }
  for (const row of careers.rows) yield* careerProblems(`${careers.title}, ${row.id}`, row, tables);
  for (const row of polities.rows) yield* polityProblems(`${polities.title}, ${row.id}`, row, tables);
}
