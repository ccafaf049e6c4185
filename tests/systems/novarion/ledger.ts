import seedrandom from 'seedrandom';
import { rollFaces } from '@/lib/dice/roll';
import { autoAnswer } from '@/lib/engine/prompts';
import { nonceOf } from '@/tests/engine/support/ledger';
import { term } from './play';

/** Searches for a nonce under which each scripted roll of the batch comes to its total on the dice. */
function rollTotals(table, script) {
  const act = table.rollAct();
  const wanted = table.now.batch.filter(({ step }) => step in script);
  for (let n = 0; ; n++) {
    const total = ({ step, dice }) =>
      rollFaces(act.key, nonceOf(n), step, dice).reduce((sum, face) => sum + face);
    if (wanted.every((spec) => total(spec) === script[spec.step]))
      return table.act({ ...act, nonce: nonceOf(n) });
  }
}

/** Plays through the real ledger up to a step, or to the end. What the script leaves out is automatic. */
export function playOn(table, script, until = undefined) {
  const random = seedrandom('play on');
  while (table.step && table.step !== until) {
    const { prompt } = table.now;
    if (prompt.kind === 'roll') rollTotals(table, script);
    else table.answer(prompt.step, script[prompt.step] ?? autoAnswer(prompt, random));
  }
  return table;
}

/** On the built-in pack: turned away by the fleet, then three terms in the infantry, with a Mishap in the second. */
export const VETERAN = {
  polity: 'verrane',
  'attributes/method': 'array',
  'attributes/array': { str: 2, dex: 1, con: 3, int: 4, wis: 5, cha: 6 },
  'inherent-focus': 'gunslinger',
  hobby: 'pilot',
  ...term(1, { 'career/1': 'navy', 'entry/1': 4, 'career/2': 'army', 'entry/2': 9 }),
  ...term(1, { advancement: 'promotion', promotion: 3, learning: 4, mishap: 9, next: 'stay' }),
  ...term(2, { advancement: 'try', commission: 5, promotion: 8, learning: 6, 'free-skill': 'shoot' }),
  ...term(2, { 'growth/1/table': 'career', 'growth/1': 1, mishap: 4, 'mishap-table': 7, next: 'stay' }),
  ...term(3, {
    advancement: 'try',
    commission: 11,
    promotion: 3,
    'growth/1/table': 'career',
    'growth/1': 11,
  }),
  ...term(3, { mishap: 9, next: 'leave' }),
  'final-growth': 15,
  class: 'warrior',
  'focus/combat': 'gunslinger',
  outfit: 'package.soldier',
};
