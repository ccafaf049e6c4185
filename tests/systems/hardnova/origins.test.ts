import { describe, expect, test } from 'vitest';
import { BACKGROUNDS, SPECIES } from './book';
import { born, fated, openIn, play, ABILITIES } from './play';

test('a life follows the order of the book, and ends with the event', () => {
  const { asked, next, life } = play({ ...fated(1, 1), 'early-education/count': 2, 'early-education/1': 4 });
  expect(Object.keys(asked)).toEqual([
    'species',
    'abilities',
    'background',
    'early-education/count',
    'early-education/1',
    'higher-education/column',
    'higher-education/count',
    'higher-education/1',
    'employment/count',
    'employment/1/sector',
    'employment/1',
    'training',
    'gimmick/1',
    'event',
    'event/category',
    'event/result',
  ]);
  expect(next).toBeUndefined();
  expect(life.story.map(({ chapter }) => chapter.rule)).toEqual([
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `Step ${n}`),
    'Last step',
  ]);
});

test('ruling 1: every roll is of one six-sided die', () => {
  const { asked } = play({ ...fated(1, 1), 'early-education/count': 2, 'early-education/1': 4 });
  const dice = Object.values(asked).flatMap((prompt) => (prompt.kind === 'roll' ? [prompt.dice] : []));
  expect(dice).toEqual(Array(8).fill([6]));
});

describe('step 1', () => {
  test('all thirteen species are on offer', () => {
    const ids = [...new Set(SPECIES.map(({ species }) => species))].sort();
    expect(ids).toHaveLength(13);
    expect(openIn(play({}).next)).toEqual(ids);
  });

  test('a species that the pack lacks is refused', () => {
    expect(() => play({ species: 'elf' })).toThrow('"elf" is not one of the options for Species.');
  });

  test('a species shows its backgrounds and its most jobs before it is chosen', () => {
    const details = Object.fromEntries(play({}).next.options.map(({ id, detail }) => [id, detail]));
    expect(details).toMatchObject({
      human: 'Backgrounds: Any. At most 6 employment rolls. Abilities 1 to 5.',
      gillie: 'Backgrounds: Primitive. At most 1 employment roll. Abilities 1 to 5.',
      digronian:
        'Backgrounds for males: Technical, Political, Military, Financial, Artistry, Primitive. For females: Criminal, Technical, Artistry. At most 5 employment rolls. Abilities 1 to 5.',
    });
  });
});

describe('step 2', () => {
  const divide = (change) => play({ species: 'human', abilities: { ...ABILITIES, ...change } });

  test('twelve points become the five abilities', () => {
    expect(divide({}).abilities).toEqual({
      fitness: 5,
      awareness: 3,
      creativity: 1,
      reasoning: 2,
      influence: 1,
    });
  });

  test.each([
    ['eleven points', { awareness: 2 }, 'You have 1 point still to place.'],
    ['thirteen points', { awareness: 4 }, 'That takes 13 points, and you have 12.'],
    ['a score of 6', { fitness: 6, awareness: 2 }, 'Fitness cannot be above 5.'],
    ['a score of 0', { creativity: 0, awareness: 4 }, 'Creativity cannot be below 1.'],
  ])('ruling 1: a division with %s is refused', (_, change, message) => {
    expect(() => divide(change)).toThrow(message);
  });

  test('until a GM enters the true limits, every species has 1 to 5 in each ability', () => {
    for (const { species } of SPECIES) {
      const limits = play({ species }).next.rows.map(({ id, min, max }) => [id, min, max]);
      expect(limits, species).toEqual(Object.keys(ABILITIES).map((id) => [id, 1, 5]));
    }
  });
});

describe('step 3', () => {
  test.each(SPECIES)('$species (sex: $sex) has just its own backgrounds', ({ species, sex, open }) => {
    const { next } = play(born(undefined, { species, sex }));
    expect(next.options.map(({ id }) => id)).toEqual(BACKGROUNDS);
    expect(openIn(next)).toEqual(open.toSorted());
    const { values } = play(born(open[0], { species, sex }));
    expect([values.species, values.sex, values.background]).toEqual([species, sex, open[0]]);
  });

  test('ruling 3: only the Kt’Sorii and the Digronians are asked their sex', () => {
    const asked = SPECIES.filter(({ species }) => play(born(undefined, { species })).next.step === 'sex');
    expect(new Set(asked.map(({ species }) => species))).toEqual(new Set(['ktsorii', 'digronian']));
  });

  test('a closed background is refused with its reason', () => {
    expect(() => play(born('military', { species: 'gillie' }))).toThrow(
      'The Military background is not open to Gillie characters.',
    );
    expect(() => play(born('criminal', { species: 'digronian', sex: 'male' }))).toThrow(
      'The Criminal background is not open to male Digronian characters.',
    );
  });
});
