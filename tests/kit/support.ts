import { Life } from '@/lib/engine/life';
import { described } from '@/lib/engine/prompts';

const table = (...rows) => ({ title: 'Table', source: 'house', rows });

export const TABLES = {
  abilities: table({ id: 'wit', name: 'Wit' }, { id: 'grit', name: 'Grit' }),
  skills: table({ id: 'pilot', name: 'Pilot' }, { id: 'law', name: 'Law' }, { id: 'art', name: 'Art' }),
  homes: table(
    { id: 'moon', name: 'Moon' },
    { id: 'mars', name: 'Mars', off: true },
    { id: 'io', name: 'Io' },
  ),
  figures: table({ id: 'highest', value: 4 }),
};

export function lifeWith(values = {}) {
  const life = new Life(TABLES, {}, 1);
  life.begin({ id: 'start', title: 'Start', rule: '1' });
  Object.assign(life.values, values);
  return life;
}

/** Runs steps to their end on these replies, and returns what they asked, as drawn, and what they came to. */
export function drive(steps, ...replies) {
  const asked = [];
  let next = steps.next();
  while (!next.done) {
    asked.push(described(next.value));
    if (replies.length === 0) throw new Error(`No reply for ${next.value.step}`);
    next = steps.next(replies.shift());
  }
  return { asked, result: next.value };
}
