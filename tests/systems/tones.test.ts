import { describe, expect, it } from 'vitest';
import { toneOf } from '@/lib/engine/tone';
import { hardnova } from '@/lib/systems/hardnova';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { pin } from '@/lib/engine/system';
import { run } from '@/lib/engine/run';
import { fated, play as playHardNova } from './hardnova/play';
import { paying } from './novarion/bench';
import { play, STOP, term } from './novarion/play';

const toneAt = (prompt, ...faces) => toneOf({ prompt, entry: { kind: 'roll', faces } });
const tonesOf = ({ rows }) => rows.map(({ tone }) => tone);

describe('Novarion', () => {
  it('has an Entry go either way, but a Promotion cost nothing and a safe term win nothing', () => {
    const { asked } = play(
      term(1, { advancement: 'promotion', promotion: 2, mishap: 2, 'mishap-table': STOP }),
    );
    expect(tonesOf(asked['term/1/entry/1'])).toEqual(['disaster', 'triumph']);
    expect(tonesOf(asked['term/1/promotion'])).toEqual(['plain', 'triumph']);
    expect(tonesOf(asked['term/1/mishap'])).toEqual(['disaster', 'plain']);
    expect(new Set(tonesOf(asked['term/1/mishap-table']))).toEqual(new Set(['disaster']));
  });

  const cash = (amount) => ({ type: 'cash', amount });
  it.each([
    ['nothing', [], 'plain'],
    ['one gain', [cash(100)], 'plain'],
    ['two gains', [cash(100), { type: 'rumor' }], 'triumph'],
    ['only losses', [cash(-100), { type: 'injury', name: 'Limp' }], 'disaster'],
    ['a gain at a price', [cash(100), { type: 'years', amount: 2 }], 'plain'],
  ])('takes the tone of a GM’s row with %s from its effects', (_, effects, tone) => {
    const { asked } = play(term(1, { benefit: STOP }), paying(...effects));
    expect(tonesOf(asked['term/1/benefit'])[0]).toBe(tone);
  });
});

it.each([
  // Promotion, training, a decoration, a wound, a trauma and a court martial.
  ['War', 1, ['triumph', 'plain', 'plain', 'disaster', 'disaster', 'disaster']],
  // Accused, suspected, twice a victim, a thief and a con-man.
  ['Crime', 2, ['disaster', 'plain', 'plain', 'disaster', 'triumph', 'triumph']],
])('HardNova calls no misfortune a triumph among the events of %s', (_, category, tones) => {
  expect(tonesOf(playHardNova(fated(category)).next)).toEqual(tones);
});

it('Universe marks a Poor and an Exceptional potential', () => {
  const { prompt } = run(pin(universe), () => undefined);
  expect([1, 2, 9, 10].map((face) => toneAt(prompt, face))).toEqual([
    'disaster',
    'plain',
    'plain',
    'triumph',
  ]);
});

it.each(
  [
    [novarion, 'attribute.str', undefined, 7, 'neither'],
    [novarion, 'attribute.str', 7, 5, 'loss'],
    [novarion, 'skill.pilot', undefined, 0, 'gain'],
    [novarion, 'credits', 0, 500, 'gain'],
    [novarion, 'reputation.red-wake', undefined, -1, 'loss'],
    [novarion, 'reputation.red-wake', -2, -1, 'gain'],
    [novarion, 'contact.military', undefined, 1, 'gain'],
    [novarion, 'entry-penalty', undefined, 1, 'loss'],
    [novarion, 'entry-penalty', 1, undefined, 'gain'],
    [novarion, 'age', 18, 22, 'neither'],
    [novarion, 'rank.army', 3, 1, 'neither'],
    [novarion, 'injuries', undefined, ['Limp'], 'loss'],
    [novarion, 'expelled-from', undefined, ['army'], 'loss'],
    [hardnova, 'gimmicks', ['clumsy'], ['clumsy', 'wealth'], 'gain'],
    [hardnova, 'gimmicks', ['wealth'], ['wealth', 'clumsy'], 'loss'],
    [universe, 'characteristic.st', 8, 7, 'loss'],
    [universe, 'age', 20, 24, 'neither'],
  ].map(([system, ...rest]) => [system.id, ...rest, system]),
)('in %s, %s going from %j to %j counts as %s', (_, id, from, to, trend, system) => {
  expect(system.trend({ id, from, to }, system.pack.tables)).toBe(trend);
});
