import { percentOf } from '@/lib/dice/odds';
import type { MoveResult, Plan } from '@/lib/engine/play/move';
import { bonusTotal, withoutDice, workings, type Bonus } from '@/lib/kit';
import { D10, D100 } from '../../dice';
import type { CharacteristicId } from '../../pack/schema';
import { earning, levelOf } from '../experience';
import { oddsOfFaces } from './percentile';
import { boosted, boostFields, count, environField, environPart, given, less, part } from './task';
import { PRACTICE, score, squared, withPoint, type Attempt, type Task, type Tasks } from './task';

// Uses of a skill that are not percentile tasks. A d10's face 10 is the book's 0.

/** One die, which earns a point on some of its faces. `odds` are any other chances to show. */
export function oneDie(
  attempt: Attempt,
  [sides]: readonly [number],
  earns: (face: number) => boolean,
  resultOf: (face: number) => MoveResult,
  odds: Record<string, (face: number) => boolean> = {},
): Plan {
  const read = (face: number): MoveResult => withPoint(attempt, earns(face), resultOf(face));
  const chances = { ...odds, 'Experience Point': (face: number) => !!read(face).changes?.length };
  return {
    title: attempt.title,
    dice: [sides],
    figures: () => [
      {
        kind: 'facts',
        title: `On a d${sides}`,
        rows: Object.entries(chances).map(([label, counts]) => ({
          label,
          value: percentOf(oddsOfFaces(sides, counts)),
        })),
      },
    ],
    read: ([face = 0]) => read(face),
  };
}

const HIT_STRENGTH = count('hit-strength', 'Hit Strength', 100);
const DEFENDER = count('defender', 'The defender’s strength', 300);

/** A sum this far from 0 hurts one side. */
const TELLING = 4;

const best = (bonuses: Bonus[]): Bonus => bonuses.reduce((a, b) => (b.value > a.value ? b : a));

const bestScore = (attempt: Attempt, ...ids: CharacteristicId[]): Bonus =>
  best(ids.map((id) => score(attempt, id)));

function blow(sum: number): MoveResult {
  if (Math.abs(sum) < TELLING) return { result: 'No effect' };
  const total = `${Math.floor(Math.abs(sum) / 2)} on the Hit Table`;
  return sum > 0 ? { result: `Deals ${total}`, tone: 'good' } : { result: `Suffers ${total}`, tone: 'bad' };
}

const attack = (
  [id, label]: [string, string],
  armed: boolean,
  strength: (attempt: Attempt, level: number) => Bonus[],
): Task => ({
  id,
  label,
  fields: (setting) => [...(armed ? [HIT_STRENGTH] : []), DEFENDER, ...boostFields(setting), PRACTICE],
  plan(attempt) {
    const level = boosted(attempt, levelOf(attempt.actor, attempt.skill));
    const parts = [...strength(attempt, level), part(attempt, DEFENDER, less)].filter(
      ({ value }) => value !== 0,
    );
    const sum = (face: number): number => face + bonusTotal(parts);
    return oneDie(
      attempt,
      D10,
      (face) => face >= (armed ? 10 : 9),
      (face) => ({ ...blow(sum(face)), details: [workings([face], parts)] }),
      { 'Deals a hit': (face) => sum(face) >= TELLING, 'Suffers one': (face) => sum(face) <= -TELLING },
    );
  },
});

const levelPart = (value: number): Bonus => squared({ label: 'Level', value });

function unarmed(attempt: Attempt, level: number): Bonus[] {
  const { label, value } = bestScore(attempt, 'st', 'dx', 'ay');
  return level > 0
    ? [{ label, value }, levelPart(level)]
    : [{ label: `Half ${label}`, value: Math.ceil(value / 2) }];
}

export const closeCombat = {
  blade: attack(['attack', 'attack'], true, (attempt, level) => [
    part(attempt, HIT_STRENGTH),
    ...(level > 0 ? [bestScore(attempt, 'dx', 'ay'), levelPart(level)] : []),
  ]),
  armor: attack(['attack', 'attack'], true, (attempt, level) => {
    const both = [part(attempt, HIT_STRENGTH), score(attempt, 'st')];
    return level > 0 ? [...both, levelPart(level)] : [best(both)];
  }),
  unarmed: [
    attack(['attack', 'attack'], false, unarmed),
    attack(['creature', 'attack a creature'], false, (attempt, level) =>
      unarmed(attempt, level > 1 ? level - 1 : level),
    ),
  ],
};

const lead = (id: string, label: string, times: number, by: CharacteristicId[]): Task => ({
  id,
  label,
  fields: (setting) => [environField(setting), ...boostFields(setting), PRACTICE],
  plan(attempt) {
    const level = boosted(attempt, levelOf(attempt.actor, attempt.skill));
    const parts = [
      bestScore(attempt, ...by),
      environPart(attempt),
      { label: attempt.skill.name, value: times * level },
    ];
    return oneDie(
      attempt,
      D10,
      (face) => face === 10,
      (face) => ({ result: `Initiative ${face + bonusTotal(parts)}`, details: [workings([face], parts)] }),
    );
  },
});

export const initiative = [
  lead('people', 'initiative against people', 2, ['ld']),
  lead('creature', 'initiative against a creature', 1, ['ld', 'in']),
];

/** A point that takes no roll. It is among the rolls so that the table sees it, and the GM can reject it. */
const deed = (id: string, label: string): Task => ({
  id,
  label,
  fields: () => [],
  plan: ({ actor, skill, title }) => withoutDice(title, earning(actor, skill, { result: 'Noted' })),
});

const MISSILES = count('missiles', 'Missiles launched', 1000, 1, 1);

export const spaceCombat: Tasks = {
  gunnery: [
    {
      id: 'fire',
      label: 'fire',
      ready: true,
      fields: (setting) => [...boostFields(setting), PRACTICE],
      plan: (attempt) =>
        oneDie(
          attempt,
          D10,
          (face) => face === 1,
          (face) => ({ result: `${face} on the Fire Results Table` }),
        ),
    },
  ],
  'missile-guidance': [
    deed('interception', 'a missile intercepted its target'),
    {
      id: 'battle',
      label: 'after a battle',
      fields: () => [MISSILES],
      plan(attempt: Attempt): Plan {
        const launched = given(attempt, MISSILES);
        const resultOf = (face: number): MoveResult => ({ result: `${face} against ${launched} launched` });
        return oneDie(attempt, D100, (face) => face <= launched, resultOf);
      },
    },
  ],
  pilot: [deed('battle', 'flew a battle under fire')],
  'space-tactics': [deed('battle', 'led a battle under fire')],
};
