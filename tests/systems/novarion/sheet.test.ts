import { describe, expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { pin } from '@/lib/engine/system';
import { LIMITS } from '@/lib/limits';
import { novarion } from '@/lib/systems/novarion';
import { behind } from '@/tests/engine/support/behind';
import { Table } from '@/tests/engine/support/table';
import { bench, paying } from './bench';
import { playOn, VETERAN } from './ledger';
import { play, staying, STOP } from './play';
import { lives } from './simulate';

describe('what lies behind a number', () => {
  const veteran = playOn(new Table(pin(novarion)), VETERAN);
  const steps = (label) => [...new Set(behind(veteran, label).flatMap(([, ...entries]) => entries))];
  const causeOf = ({ life }, id) => life.changes.findLast((change) => change.id === id).step;
  const ARRAY = ['attributes/method', 'attributes/array'];

  test.each([
    ['Evasion', ARRAY],
    ['Attack', ['class']],
    ['AC', [...ARRAY, 'outfit']],
    ['Hit points', [...ARRAY, 'term/2/mishap-table', 'class', 'hit-points']],
    ['Combat Rifle', [...ARRAY, 'inherent-focus', 'term/2/free-skill', 'class', 'focus/combat', 'outfit']],
    ['Age', ['term/1/years', 'term/2/years', 'term/3/years']],
    ['Exert', ['term/1/learning']],
  ])('%s opens what made it, and nothing that merely came before', (label, expected) => {
    expect(steps(label)).toEqual(expected);
  });

  test('a Free Skill with no choice is put down to staying on, and not to the Learning roll', () => {
    expect(causeOf(play({ ...staying(2), 'term/2/learning': 2 }), 'skill.notice')).toBe('term/1/next');
  });

  test('a core technique is put down to its discipline, and not to a later focus', () => {
    const partial = play({
      class: 'adventurer',
      'class/pairing': 'expert-psychic',
      'discipline/1': 'telepathy',
    });
    expect(causeOf(partial, 'techniques')).toBe('discipline/1');
  });

  test('every item of any sheet leads to a roll or a choice, in words and not by ids', () => {
    const faults = new Set();
    for (const { life } of lives(pin(novarion), 200, 'behind')) {
      const { values, tables } = life;
      const { sections } = novarion.sheet(values, tables);
      const items = sections.flatMap(({ items, glossary }) => (glossary ? [] : items));
      for (const { id, from = [], label } of items) {
        const changes = life.changes.filter(
          (change) => [id, ...from].includes(change.id) && change.from !== change.to,
        );
        if (!changes.some(({ step }) => step)) faults.add(`nothing behind ${label}`);
        if (from.length >= LIMITS.batch) faults.add(`too much behind ${label}`);
        for (const change of changes) {
          if (!novarion.effect(change, tables) && !items.some((item) => item.id === change.id))
            faults.add(`no words for ${change.id}`);
        }
      }
    }
    expect([...faults]).toEqual([]);
  });
});

test('dice that a skill always has are not shown as conditional', () => {
  const { items } = play({
    'inherent-focus': 'specialist',
    'inherent-focus/subject': 'program',
    'focus/non-combat': 'hacker',
  });
  expect(items('Skills').find(({ label }) => label === 'Program').note).toBe('3d6 keep 2');
});

test('a Reputation that has come back to 0 is left off', () => {
  const swing = [1, -1].map((amount) => ({ type: 'reputation', amount }));
  expect(play({}, paying(...swing)).items('Reputation')).toEqual([]);
});

test('an origin is told as a birth, and not as something taken up', () => {
  expect(play({ 'inherent-focus': 'karrak' }).story).toContain('Was no ordinary human, but a Karrak.');
});

test('a career’s successors are those of the polity, with its fallback', () => {
  const { next } = play(
    { 'term/1/career/1': STOP },
    bench(({ guard }) => (guard.next = ['clerk', 'foreigner'])),
  );
  expect(previewOf(next, 'guard')[1].rows).toContainEqual({ label: 'Leads only to', value: 'Clerk, Idler' });
});
