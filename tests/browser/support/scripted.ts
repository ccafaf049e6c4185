import { query } from './api';
import { choose, roll } from './builder';
import { characterOn, loadDice } from './loaded-dice';
import { serverOf } from './server';

// A script gives, by step, an option's id or a roll's sum of faces. A roll may have a test of its sum instead.

const allows = (script) => (sums) =>
  Object.entries(sums).every(([step, sum]) =>
    typeof script[step] === 'function' ? script[step](sum) : (script[step] ?? sum) === sum,
  );

export async function rollAs(page, script) {
  await loadDice(page, serverOf(page), allows(script));
  await roll(page);
}

/** Plays rolls and picks on screen, up to a step. A pick that the script leaves out takes the first open option. */
export async function playOnScreen(page, script, until) {
  const characterId = characterOn(page);
  for (let turn; (turn = (await query(page, 'character.get', { characterId })).turn).step !== until;) {
    const options = turn.question?.options.filter(({ closed }) => !closed);
    const option = options?.find(({ id }) => id === script[turn.step]) ?? options?.[0];
    if (option?.rollStep) await loadDice(page, serverOf(page), allows(script), option.id);
    await (option ? choose(page, option.label) : rollAs(page, script));
  }
}
