import { numberIn } from '@/lib/engine/life';
import type { Adjustable, System } from '@/lib/engine/system';
import type { House } from './house-rules';
import type { NovarionPack } from './pack/schema';
import { ATTRIBUTES } from './pack/schema/parts';
import { figure } from './rules/catalogue';
import { hitPointsOf, kitOf, numbersOf } from './rules/derived';
import {
  ATTRIBUTE_NAMES,
  isCommon,
  mostShipShares,
  numbersUnder,
  setScore,
  usableSkills,
  type NovarionLife,
  type Subject,
} from './rules/traits';
import { COUNTED_BENEFITS, SHARES } from './sheet/holdings';
import { record } from './steps/numbers';

/** The limit of 1 binds only character creation. */
const HIGHEST_SKILL = 4;
const UNTRAINED = -1;
const MOST = 999;
const MOST_CREDITS = 1e9;

/** A discipline or a class's skill brings more than a number, so the GM can neither give one nor take it away. */
const skillsOf = (subject: Subject): Adjustable[] =>
  usableSkills(subject).map((skill) => ({
    id: `skill.${skill.id}`,
    label: isCommon(skill) ? `${skill.name} (−1 is untrained)` : skill.name,
    min: isCommon(skill) ? UNTRAINED : 0,
    max: HIGHEST_SKILL,
  }));

function benefitsOf({ values, tables }: Subject): Adjustable[] {
  const limit = figure(tables, 'reputation-limit');
  return [
    { id: 'credits-left', label: 'Cash', min: 0, max: MOST_CREDITS },
    { id: 'pension', label: 'Pension', min: 0, max: MOST_CREDITS },
    ...Object.entries(COUNTED_BENEFITS).map(([id, label]) => ({
      id,
      label,
      min: 0,
      max: id === 'ship-shares' ? mostShipShares(tables) : MOST,
    })),
    ...Object.entries(SHARES).flatMap(([kind, name]) =>
      numbersUnder(values, `${kind}.`).map(([n]) => ({
        id: `${kind}.${n}`,
        label: `${name} #${n}`,
        min: 0,
        max: MOST_CREDITS,
      })),
    ),
    ...tables.factions.rows.map(({ id, name }) => ({
      id: `reputation.${id}`,
      label: `Reputation with ${name}`,
      min: -limit,
      max: limit,
    })),
  ];
}

function setValue(life: NovarionLife, id: string, value: number): void {
  const attribute = ATTRIBUTES.find((each) => id === `attribute.${each}`);
  if (attribute) return setScore(life, attribute, value);
  const countless = id in COUNTED_BENEFITS || id === 'pension' || id.startsWith('reputation.');
  const absent = id.startsWith('skill.') ? value === UNTRAINED : countless && value === 0;
  life.set(id, absent ? undefined : value);
}

export const adjustments: System<NovarionPack, House>['adjustments'] = {
  offered: (values, tables) => [
    ...ATTRIBUTES.map((id) => ({
      id: `attribute.${id}`,
      label: ATTRIBUTE_NAMES[id],
      min: figure(tables, 'lowest-score'),
      max: figure(tables, 'highest-score'),
    })),
    ...skillsOf({ values, tables }),
    { id: 'hit-points', label: 'Hit points', min: 1, max: MOST },
    { id: 'age', label: 'Age', min: 1, max: MOST },
    { id: 'xp', label: 'XP', min: 0, max: MOST },
    ...benefitsOf({ values, tables }),
  ],
  apply(life, id, value) {
    const before = hitPointsOf(life);
    setValue(life, id, value);
    // Hit points move by the difference, so that a figure which the GM has set is not lost.
    const hitPoints = Math.max(1, numberIn(life.values, 'hit-points') + hitPointsOf(life) - before);
    record(life, { 'hit-points': hitPoints, ...numbersOf(life), ...kitOf(life) });
  },
};
