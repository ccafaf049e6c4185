import { answerProblem, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { BENCH } from '../bench';
import { openIn, play, STOP } from '../play';

/** Total XP, by level. */
export const XP = [undefined, 0, 3, 6, 12, 18, 27, 39, 54, 72, 93];

export const SAVE = 'points.save';

/** Second levels that bring no skill and change no number. A plain life has one or both of the first two. */
const DULL_FOCI = ['unique-gift', 'wanderer', 'assassin', 'starfarer', 'connected'];

/** Ones on the dice, points saved, a dull focus, and otherwise the first thing on offer. */
function plain(prompt) {
  if (prompt.kind === 'roll') return prompt.dice.map(() => 1);
  const open = openIn(prompt);
  return [SAVE, ...DULL_FOCI].find((id) => open.includes(id)) ?? open[0];
}

/**
 * Plays a script of faces and answers on a finished life, as `play` does, through these awards. `given` sets values
 * first, for a state that would take many levels to reach.
 */
export function awarded(made, awards, script = {}, given = {}) {
  const asked = {};
  const from = made.life.copy();
  Object.assign(from.values, given);
  const pack = { ...BENCH, tables: from.tables };
  const { life } = run(
    pin(novarion, {}, pack),
    (next) => {
      asked[next.step] = described(next);
      if (script[next.step] === STOP) return undefined;
      const reply = script[next.step] ?? plain(next);
      const problem = next.kind !== 'roll' && answerProblem(next, reply);
      if (problem) throw new Error(problem);
      return reply;
    },
    {
      from,
      awards: awards.map(([award, amount = 1], n) => ({ seq: from.awards.length + n + 1, award, amount })),
    },
  );
  const missed = Object.keys(script).filter((step) => !asked[step]);
  if (missed.length > 0) throw new Error(`Never reached ${missed.join(', ')}`);
  const { values } = life;
  const items = (title) =>
    novarion.sheet(values, life.tables).sections.find((each) => each.title === title).items;
  const note = (title, label) => items(title).find((item) => item.label === label).note;
  return { life, values, asked, items, note };
}

export const levelled = (made, level, script, given) =>
  awarded(made, [['xp', XP[level] - made.values.xp]], script, given);

/** A level's purchases, in order. */
export const buying = (level, ...ids) =>
  Object.fromEntries(ids.map((id, n) => [`level/${level}/spend/${n + 1}`, id]));

/** Scores of 10, Administer-0, Perform-0 and Survive-0. */
export const expert = (script = {}, options) => play(script, options);

/** As that, with Sneak-0 in place of Survive. */
export const warrior = (script = {}) => play({ class: 'warrior', ...script });

export const adventurer = (pairing, script = {}) =>
  play(
    { class: 'adventurer', 'class/pairing': pairing, ...script },
    { house: { 'class-gates': false }, otherwise: plain },
  );

export const psychic = (first, second = first, script = {}) =>
  play({ class: 'psychic', 'discipline/1': first, 'discipline/2': second, ...script }, { otherwise: plain });

export const gated = (id) => play({ class: id }, { house: { 'class-gates': false }, otherwise: plain });
