import { expect, test } from 'vitest';
import { BACKGROUNDS, cheapSkills, SKILLS } from './book';
import { employed, play, SOLDIER, SOLDIER_SKILLS } from './play';

const train = (training) => play({ ...employed('military'), training });

test('twenty-five points add to the levels already rolled', () => {
  const { skills, next } = play(SOLDIER);
  expect(skills).toEqual(SOLDIER_SKILLS);
  expect(next.step).toBe('gimmick/1');
});

test.each(BACKGROUNDS)('ruling 5: a %s family pays 1 for the skills of its columns, else 2', (background) => {
  const cheap = cheapSkills(background);
  const { rows } = play(employed(background)).next;
  expect(Object.fromEntries(rows.map(({ id, cost }) => [id, cost]))).toEqual(
    Object.fromEntries(SKILLS.map((id) => [id, cheap.includes(id) ? 1 : 2])),
  );
});

test('ruling 5: a column that was not chosen still makes its skills cheap', () => {
  const training = { biomechanics: 8, medicine: 8, composure: 8, investigation: 1 };
  const { skills } = play({ ...employed('technical', { school: 'engineering' }), training });
  expect(skills).toEqual({ ...training, design: 1, seduction: 1 });
});

test('a skill outside the background costs double, even one learned at work', () => {
  const { skills } = train({ seduction: 7, medicine: 5, melee: 1 });
  expect(skills).toEqual({ athletics: 1, seduction: 8, medicine: 5, melee: 1 });
});

test.each([
  ['a point left over', { melee: 8, brawling: 8, firearms: 8 }, 'You have 1 point still to place.'],
  ['a point too many', { medicine: 8, crafts: 5 }, 'That takes 26 points, and you have 25.'],
  [
    'a rolled skill lifted to 9',
    { athletics: 8, melee: 8, brawling: 8, firearms: 1 },
    'Athletics cannot be above 8.',
  ],
  ['half a level', { melee: 8, brawling: 8, firearms: 8, medicine: 0.5 }, 'Give a whole number of levels'],
  [
    'a rolled level sold back',
    { melee: 8, brawling: 8, firearms: 8, gunnery: 2, athletics: -1 },
    '0 or more',
  ],
  ['an unknown skill', { melee: 8, brawling: 8, firearms: 8, streetwise: 1 }, '"streetwise" is not on offer'],
])('training with %s is refused', (_, training, message) => {
  expect(() => train(training)).toThrow(message);
});
