import { describe, expect, test } from 'vitest';
import { play, potentials, under } from './play';

describe('5.1', () => {
  test('each face gives its multiplier', () => {
    const physique = (face) => play({ 'potential/1': face }).values['potential.physique'];
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(physique)).toEqual([0.5, 1, 1, 2, 2, 2, 3, 3, 3, 4]);
  });

  test.each([
    [[1, 1, 1, 1], 6],
    [[0.5, 1, 1, 2], 5],
    [[0.5, 2, 2, 2], 5],
    [[1, 2, 2, 2], 4],
    [[0.5, 3, 3, 3], 4],
    [[1, 3, 3, 3], 3],
    [[0.5, 3, 4, 4], 3],
    [[3, 3, 3, 3], 2],
  ])('potentials %j give %i study points', (four, points) => {
    expect(play(potentials(...four)).values['study-points']).toBe(points);
  });

  test('the four are one batch', () => {
    expect(play().asked['potential/1'].ahead.map(({ step }) => step)).toEqual([
      'potential/2',
      'potential/3',
      'potential/4',
    ]);
  });
});

describe('reassign-potentials', () => {
  const ON = { 'reassign-potentials': true };
  const rolled = potentials(4, 2, 0.5, 1);
  const swap = { ...rolled, potentials: { physique: 3, coordination: 2, intellect: 1, social: 4 } };

  test('off: they fall in the order rolled, and nothing is asked', () => {
    const { values, asked } = play(rolled);
    expect(under(values, 'potential.')).toEqual({ physique: 4, coordination: 2, intellect: 0.5, social: 1 });
    expect(asked.potentials).toBeUndefined();
  });

  test('on: an intellect of ½ can be exchanged, and the two that moved are credited', () => {
    const { values, credited } = play(swap, ON);
    expect(under(values, 'potential.')).toEqual({ physique: 0.5, coordination: 2, intellect: 4, social: 1 });
    expect(values['study-points']).toBe(4);
    expect(credited('reassign-potentials')).toEqual(['potential.physique', 'potential.intellect']);
  });

  test('on: a roll cannot be used twice', () => {
    const twice = { ...rolled, potentials: { physique: 1, coordination: 2, intellect: 1, social: 4 } };
    expect(() => play(twice, ON)).toThrow('cannot go to both Physique and Intellect');
  });

  test('on: four alike leave nothing to ask', () => {
    const { values, asked } = play(potentials(3, 3, 3, 3), ON);
    expect(asked.potentials).toBeUndefined();
    expect(Object.values(under(values, 'potential.'))).toEqual([3, 3, 3, 3]);
  });
});
