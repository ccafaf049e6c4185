import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay } from '@/lib/engine/replay';
import { load } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { check } from './support/forge';
import { BREAKS, lifeOf, ungrantedRolls } from './support/oracle';
import { APPROVAL_MOVES, DESK_MOVES, MOVES, playMoves } from './support/random-play';
import { viaJson } from './support/table';
import { toy } from './support/toy';

function valuesOf(rule) {
  if (rule.type === 'switch') return fc.boolean();
  if (rule.type === 'choice') return fc.constantFrom(...rule.choices);
  return fc.oneof(fc.constantFrom(rule.default, rule.min, rule.max), fc.integer(rule));
}

const houseRulesOf = (system) =>
  fc.record(Object.fromEntries(system.houseRules.map((rule) => [rule.id, valuesOf(rule)])));

const scriptOf = (...names) =>
  fc.array(fc.constantFrom(...Object.keys(MOVES), ...names), { minLength: 20, maxLength: 70, size: 'max' });

/** What a run went through, to show that the runs were worth making. */
function turnsIn(entries, { used, unused }) {
  const firstRejection = entries.find(({ kind }) => kind === 'reject-roll')?.seq ?? Infinity;
  const isKept = (entry, place) => used.slice(0, place).some(({ seq }) => seq > entry.seq);
  return new Set([
    ...entries.map(({ kind, cause }) => (cause ? `void: ${cause}` : kind)),
    ...entries.filter(({ kind, seq }) => kind === 'undo' && seq > firstRejection).map(() => 'late undo'),
    ...entries
      .filter(({ kind, seq }) => kind === 'remove-adjustment' && entries[seq - 1].kind === 'rewind')
      .map(() => 'adjustment sent back'),
    ...used.filter(isKept).map(({ kind }) => `kept ${kind}`),
    ...unused.map(({ kind }) => `dormant ${kind}`),
  ]);
}

const TURNS = [
  ...['undo', 'late undo', 'return', 'approve-roll', 'reject-roll'],
  ...['void: illegal', 'void: passed', 'kept roll', 'kept answer', 'dormant roll'],
];

/** Plays random runs, and returns the turns that each took. */
function turnsOfRuns(system, script, numRuns) {
  const seen = [];
  const rules = fc.tuple(houseRulesOf(system), houseRulesOf(system));
  const property = fc.property(rules, script, fc.integer(), (houseRules, moves, seed) => {
    const games = houseRules.map((each) => pin(system, each));
    const { character, entries, values, file } = playMoves(games, moves, seed);
    const life = lifeOf(games, entries);

    expect(life.step).toBeUndefined();
    expect(life.unused.filter(({ kind }) => kind === 'answer')).toEqual([]);
    expect(ungrantedRolls(games, entries)).toEqual([]);
    // Nor can a player leave a roll behind and take another road: only a later break into the life strands one.
    const lastBreak = entries.findLast(({ kind }) => BREAKS.includes(kind))?.seq ?? 0;
    expect(life.unused.filter(({ seq }) => seq > lastBreak)).toEqual([]);
    expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
    expect(replay(load(games[0], viaJson(entries), games).standing).life.values).toEqual(values);
    seen.push(
      ...turnsIn(entries, life),
      ...character.approvedMoves.values().flatMap((fate) => ['approved move', `approval ${fate}`]),
    );
  });
  fc.assert(property, { seed: 2026, numRuns, endOnFailure: true });
  return seen;
}

const rare = (turns, seen, least) =>
  turns.filter((turn) => seen.filter((each) => each === turn).length < least);

it.each([
  ['HardNova', hardnova, 80],
  ['the toy', toy, 150],
])('any run of %s ends, verifies, reloads, and has no roll that a GM did not grant', (_, system, numRuns) => {
  const script = scriptOf(...Array(7).fill('play'), 'undo', 'undo', 'reject');
  expect(rare(TURNS, turnsOfRuns(system, script, numRuns), 3)).toEqual([]);
});

it.each([...SYSTEMS, toy])('so does any run of $name with every tool of the GM’s desk', (system) => {
  // Micronauts rolls only at its second step, where a move at random would hardly ever find it.
  const openings =
    system.id === 'micronauts'
      ? [
          ['play', 'play', 'mulligan'],
          ['play', 'type'],
        ]
      : [[]];
  const moves = scriptOf(...Array(14).fill('play'), ...Object.keys(DESK_MOVES));
  const script = moves.map((rest) => [...openings[rest.length % openings.length], ...rest]);
  const turns = [...BREAKS, 'typed-roll', 'kept roll', 'kept answer'];
  expect(rare(turns, turnsOfRuns(system, script, { toy: 100, micronauts: 24 }[system.id] ?? 8), 1)).toEqual(
    [],
  );
});

const AFTER_APPROVAL = Array(3)
  .fill([...Object.keys(APPROVAL_MOVES), 'repin', 'rewind'])
  .flat();

it.each(SYSTEMS)('so does any run of $name that goes on after approval', (system) => {
  const turns = ['withdraw-approval', 'adjust', 'remove-adjustment', 'adjustment sent back', 'approved move'];
  // So few runs come to every turn only if each begins by making for them.
  const opening = ['approve', 'repin', 'repin', 'approve', 'withdraw', 'adjust', 'rewind'];
  const script = scriptOf(...AFTER_APPROVAL).map((moves) => [...opening, ...moves]);
  expect(rare(turns, turnsOfRuns(system, script, 5), 1)).toEqual([]);
});

it('so does any run of the toy, whose approval some moves keep and some lose', () => {
  const seen = turnsOfRuns(toy, scriptOf(...AFTER_APPROVAL, ...Object.keys(DESK_MOVES)), 60);
  expect(rare(['withdraw-approval', 'approval kept', 'approval lost'], seen, 3)).toEqual([]);
});
