import { beforeAll, describe, expect, test } from 'vitest';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { check } from '@/tests/engine/support/forge';
import { playMoves } from '@/tests/engine/support/random-play';
import { Table } from '@/tests/engine/support/table';
import { playOn, VETERAN } from './ledger';

describe('when the GM rejects a roll of the first term', () => {
  let veteran;
  beforeAll(() => {
    veteran = playOn(new Table(pin(novarion)), VETERAN);
  });

  const later = (table) =>
    table.now.trail.flatMap(({ entry }) => (/^term\/[23]\//.test(entry.step) ? entry.seq : []));
  const again = (step, script) => playOn(veteran.fork().reject(step), script);

  test('a new Learning roll changes that skill, and nothing else', () => {
    const table = again('term/1/learning', { 'term/1/learning': 8 });
    const { 'skill.exert': exert, ...rest } = veteran.values;
    expect([exert, table.voids]).toEqual([0, []]);
    expect(table.values).toEqual({ ...rest, 'skill.fix': 0 });
    expect(check(table.file).result).toBe('verified');
  });

  test('a Promotion won at the second attempt adds its Growth roll, and the later terms stand', () => {
    const table = again('term/1/promotion', {
      'term/1/promotion': 9,
      'term/1/growth/1/table': 'career',
      'term/1/growth/1': 3,
    });
    expect(later(table)).toEqual(expect.arrayContaining(later(veteran)));
    expect(table.values['attribute.dex']).toBe(15);
  });

  test('one roll of the batch that ends a term is rolled alone', () => {
    expect(
      veteran
        .fork()
        .reject('term/1/mishap')
        .now.batch.map(({ step }) => step),
    ).toEqual(['term/1/mishap']);
  });

  test('an Entry passed at the second attempt moves the later rolls to the new career’s tables', () => {
    const table = again('term/1/entry/1', { 'term/1/entry/1': 10 });
    expect(table.values.careers).toEqual(['navy', 'navy', 'navy']);
    expect(table.voids).toContain('term/1/career/2 passed');
    for (const step of ['term/2/learning', 'term/2/mishap-table', 'term/3/commission']) {
      expect(table.now.trail.map(({ entry }) => entry)).toContain(veteran.latest(step));
    }
  });
});

test('lives with undos, rejections and returns at random end approved, and verify', () => {
  const moves = [
    ...Array(25).fill('play'),
    'undo',
    'reject',
    'finish',
    'reject',
    'play',
    'reject',
    'cheat',
    'finish',
    'reject',
  ];
  for (let seed = 0; seed < 10; seed++) {
    expect(check(playMoves([pin(novarion)], moves, seed).file).result).toBe('verified');
  }
});
