import { parsePack } from '@/lib/packs/inspect';
import { answerProblem, autoAnswer, described } from '@/lib/engine/prompts';
import { leastAllocation } from '@/lib/engine/prompts/allocate';
import { modifierOf } from '@/lib/engine/prompts/roll';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { universe } from '@/lib/systems/universe';
import { Table } from '@/tests/engine/support/table';
import { CHARACTERISTICS, countOf, THRESHOLDS } from './book';

/** The values under a prefix, such as `skill.`, by the rest of their ids. */
export const under = (values, prefix) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([id]) => id.startsWith(prefix))
      .map(([id, value]) => [id.slice(prefix.length), value]),
  );

function plainReply(prompt) {
  if (prompt.kind === 'roll') return prompt.dice[0] / 2;
  if (prompt.kind === 'assign') return { physique: 1, coordination: 2, intellect: 3, social: 4 };
  if (prompt.step === 'profession') return 'colonist';
  if (prompt.kind === 'pick') return prompt.suggested ?? prompt.options[0].id;
  return prompt.leftover ? leastAllocation(prompt) : autoAnswer(prompt, () => 0);
}

/**
 * Plays a whole life from a script, which gives a face or an answer for a step id. Elsewhere a d10 shows 5, a d100
 * shows 50, and the player keeps what was rolled and spends nothing. That makes a colonist of four years, with every
 * potential 2, from 3:HL-CR/HY-CD/1, with 500 Mils, 3 initial points, MP 2 and every other characteristic 5.
 * Throws on an answer that the server would refuse, and on a scripted step that is never reached.
 */
export function play(script = {}, house = {}, pack = universe.pack) {
  const asked = {};
  const { life } = run(pin(universe, house, pack), (prompt) => {
    asked[prompt.step] = described(prompt);
    const given = script[prompt.step] ?? plainReply(prompt);
    const reply = typeof given === 'function' ? given(prompt) : given;
    if (prompt.kind === 'roll') {
      if (!(reply >= 1 && reply <= prompt.dice[0])) throw new Error(`${prompt.step} cannot show ${reply}`);
      return [reply];
    }
    const problem = answerProblem(prompt, reply);
    if (problem) throw new Error(problem);
    return reply;
  });
  const missed = Object.keys(script).filter((step) => script[step] !== undefined && !asked[step]);
  if (missed.length > 0) throw new Error(`Never reached ${missed.join(', ')}`);
  const { values } = life;
  return {
    life,
    values,
    asked,
    skills: under(values, 'skill.'),
    subskills: under(values, 'subskill.'),
    scores: under(values, 'characteristic.'),
    environs: under(values, 'environ.'),
    gravity: under(values, 'gravity.'),
    credited: (rule) => life.credits.filter(({ houseRule }) => houseRule === rule).map(({ id }) => id),
    sheet: universe.sheet(values, pack.tables),
  };
}

/** As `play`, but through a ledger, with the faces set by the GM. */
export function seated(script = {}, house = {}) {
  const table = new Table(pin(universe, house));
  for (let prompt; (prompt = table.now.prompt);) {
    const given = script[prompt.step] ?? plainReply(prompt);
    const reply = typeof given === 'function' ? given(prompt) : given;
    if (prompt.kind === 'roll') table.act({ kind: 'set-roll', step: prompt.step, faces: [reply] });
    else table.answer(prompt.step, reply);
  }
  return table;
}

/** Plays with seeded dice and automatic choices, each of which must be legal. */
export function playAtRandom(random, house = {}, pack = universe.pack) {
  const replies = {};
  const { life } = run(pin(universe, house, pack), (prompt) => {
    if (prompt.kind === 'roll') return [(replies[prompt.step] = 1 + Math.floor(random() * prompt.dice[0]))];
    const problem = answerProblem(prompt, (replies[prompt.step] = autoAnswer(prompt, random)));
    if (problem) throw new Error(`${prompt.step}: ${problem}`);
    return replies[prompt.step];
  });
  return { life, values: life.values, replies };
}

export const openIn = (prompt) =>
  (prompt.options ?? prompt.rows)
    .filter(({ closed }) => !closed)
    .map(({ id }) => id)
    .sort();

export const offerIn = (prompt, id) => (prompt.options ?? prompt.rows).find((offer) => offer.id === id);

export const rowOf = (table, id) => table.rows.find((row) => row.id === id);

export const sectionOf = (sheet, title) => sheet.sections.find((section) => section.title === title);

/** The built-in pack after a GM's edit, checked as an upload is. */
export function edited(edit) {
  const pack = structuredClone(universe.pack);
  edit(pack.tables);
  return parsePack(universe.packSchema, pack);
}

const FACE_FOR = { 0.5: 1, 1: 2, 2: 4, 3: 7, 4: 10 };

/** Physique, coordination, intellect and social background. */
export const potentials = (...multipliers) =>
  Object.fromEntries(
    multipliers.map((multiplier, index) => [`potential/${index + 1}`, FACE_FOR[multiplier]]),
  );

export const habitat = (column, die) => ({ 'habitat/column': column, 'habitat/row': die });

export const studied = (...fields) => ({
  fields: Object.fromEntries(fields.map((id) => [id, countOf(fields, id)])),
});

/** The face that makes a roll come to this total. */
export const totalling = (total) => (prompt) => total - modifierOf(prompt);

/** The highest faces that give these characteristics. */
export const scoring = (scores) =>
  Object.fromEntries(
    Object.entries(scores).map(([id, score]) => [
      `characteristic/${id}`,
      (prompt) =>
        Math.min(100, totalling((THRESHOLDS[id === 'mp' ? score * 2 : score - 1] ?? Infinity) - 1)(prompt)),
    ]),
  );

export const allFaces = (face) =>
  Object.fromEntries(CHARACTERISTICS.map((id) => [`characteristic/${id}`, face]));

/** From 3:FL-CR/LT-NL/1, with 1 Tran and a 100 on every characteristic: fit for whatever these fields lead to. */
export const gifted = (...fields) => ({
  ...potentials(2, 2, 3, 2),
  ...habitat(5, 4),
  standing: 6,
  wealth: 1,
  ...studied(...fields),
  ...allFaces(100),
});

/** A family that runs a planetary corporation, and 50 Trans. */
export const HEIR = { ...potentials(2, 2, 2, 4), standing: 10, wealth: 5 };

/** So many years, all of them worked, in a profession with an Employment roll. */
export const served = (profession, years) => ({
  profession,
  'declared-years': String(years),
  employment: 10,
});

export const skills = (levels) =>
  Object.fromEntries(Object.entries(levels).map(([id, level]) => [`skill.${id}`, level]));
