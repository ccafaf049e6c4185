import { describe, expect, test } from 'vitest';
import { BACKGROUNDS, cheapSkills } from './book';
import { DONE, employed, fated, play, SOLDIER, SOLDIER_SKILLS } from './play';

/** A life up to the category die, with 25 points in skills that the family finds cheap. */
function tempted(background) {
  const [a, b, c, d, e] = cheapSkills(background);
  const training = { [a]: 5, [b]: 5, [c]: 5, [d]: 5, [e]: 5 };
  return { ...employed(background), training, 'gimmick/1': DONE, event: 'roll' };
}

test('ruling 8: the event may be declined, which ends the life', () => {
  const { values, skills, next } = play({ ...SOLDIER, 'gimmick/1': DONE, event: 'skip' });
  expect(next).toBeUndefined();
  expect(skills).toEqual(SOLDIER_SKILLS);
  expect(values).not.toHaveProperty('event-category');
});

test.each([
  [1, 'war'],
  [2, 'crime'],
  [3, 'travel'],
  [4, 'politics'],
  [5, 'miscellaneous'],
])('a category die of %i leads to the %s column', (face, category) => {
  const { values, next } = play(fated(face));
  expect([values['event-category'], next.step]).toEqual([category, 'event/result']);
});

test('a category die of 6 ends the life with no second roll and no change', () => {
  const before = play({ ...SOLDIER, 'gimmick/1': DONE }).values;
  const { values, next } = play(fated(6));
  expect(next).toBeUndefined();
  expect(values).toEqual({ ...before, 'event-category': 'quiet-life' });
});

test('the result die shows what each face brings', () => {
  expect(play(fated(3)).next.rows.map(({ detail }) => detail)).toEqual([
    'Gain Multilingual',
    '5 levels among General Knowledge, Street Cred and Piloting (Ground)',
    'Gain Disfigurement',
    'Gain Addiction',
    '5 levels among the skills of another background',
    'Lose 5 skill levels',
  ]);
});

describe('ruling 8: politics', () => {
  const barred = ['criminal', 'primitive'];

  test.each(barred)('is rolled again for a %s family, as often as it comes up', (background) => {
    const { values, asked, next } = play({
      ...tempted(background),
      'event/category': 4,
      'event/category/again/1': 4,
      'event/category/again/2': 2,
    });
    expect([values['event-category'], next.step]).toEqual(['crime', 'event/result']);
    expect(asked['event/category'].rows[3].detail).toMatch(/roll again$/);
  });

  test.each(barred)('is the only category barred to a %s family', (background) => {
    const steps = [1, 2, 3, 5, 6].map(
      (face) => play({ ...tempted(background), 'event/category': face }).next?.step,
    );
    expect(steps).toEqual([...Array(4).fill('event/result'), undefined]);
  });

  test.each(BACKGROUNDS.filter((id) => !barred.includes(id)))('stands for a %s family', (background) => {
    expect(play({ ...tempted(background), 'event/category': 4 }).values['event-category']).toBe('politics');
  });
});
