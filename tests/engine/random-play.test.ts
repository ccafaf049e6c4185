import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay } from '@/lib/engine/replay';
import { load } from '@/lib/engine/review/perform';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { check } from './support/forge';
import { lifeOf, ungrantedRolls } from './support/oracle';
import { MOVES, playMoves } from './support/random-play';
import { viaJson } from './support/table';
import { toy } from './support/toy';

function valuesOf(rule) {
  if (rule.type === 'switch') return fc.boolean();
  if (rule.type === 'choice') return fc.constantFrom(...rule.choices);
  return fc.oneof(fc.constantFrom(rule.default, rule.min, rule.max), fc.integer(rule));
}

const houseRulesOf = (system) =>
  fc.record(Object.fromEntries(system.houseRules.map((rule) => [rule.id, valuesOf(rule)])));

const move = fc.constantFrom(...Object.keys(MOVES), ...Array(7).fill('play'), 'undo', 'undo', 'reject');
const moves = fc.array(move, { minLength: 20, maxLength: 70, size: 'max' });

/** What a run went through, to show that the runs were worth making. */
function turnsIn(entries, { used, unused }) {
  const firstRejection = entries.find(({ kind }) => kind === 'reject-roll')?.seq ?? Infinity;
  const isKept = (entry, place) => used.slice(0, place).some(({ seq }) => seq > entry.seq);
  return new Set([
    ...entries.map(({ kind, cause }) => (cause ? `void: ${cause}` : kind)),
    ...entries.filter(({ kind, seq }) => kind === 'undo' && seq > firstRejection).map(() => 'late undo'),
    ...used.filter(isKept).map(({ kind }) => `kept ${kind}`),
    ...unused.map(({ kind }) => `dormant ${kind}`),
  ]);
}

const TURNS = [
  ...['undo', 'late undo', 'return', 'approve-roll', 'reject-roll'],
  ...['void: illegal', 'void: passed', 'kept roll', 'kept answer', 'dormant roll'],
];

it.each([
  ['HardNova', hardnova, 80],
  ['the toy', toy, 150],
])('any run of %s ends, verifies, reloads, and has no roll that a GM did not grant', (_, system, numRuns) => {
  const seen = [];
  const property = fc.property(houseRulesOf(system), moves, fc.integer(), (houseRules, script, seed) => {
    const game = pin(system, houseRules);
    const { entries, values, file } = playMoves(game, script, seed);
    const life = lifeOf(game, entries);

    expect(life.step).toBeUndefined();
    expect(life.unused.filter(({ kind }) => kind === 'answer')).toEqual([]);
    expect(ungrantedRolls(entries)).toEqual([]);
    // Nor can a player leave a roll behind and take another road: only a later rejection strands one.
    const lastRejection = entries.findLast(({ kind }) => kind === 'reject-roll')?.seq ?? 0;
    expect(life.unused.filter(({ seq }) => seq > lastRejection)).toEqual([]);
    expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
    expect(replay(load(game, viaJson(entries)).standing).life.values).toEqual(values);
    seen.push(...turnsIn(entries, life));
  });
  fc.assert(property, { seed: 2026, numRuns });

  const rare = TURNS.filter((turn) => seen.filter((each) => each === turn).length < 3);
  expect(rare).toEqual([]);
});
