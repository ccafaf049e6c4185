import { ticked, type Field } from '@/lib/engine/play/fields';
import type { MoveResult, PartyMemberRef, Plan } from '@/lib/engine/play/move';
import { named, numberField, type Bonus } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import type { CharacteristicId, UniversePack } from '../../pack/schema';
import { ENVIRON, SKILL, URBAN } from '../../traits';
import { numeral } from '../../words';
import { present, scoreName, type UniverseActor } from '../body';
import { earning, isFamiliar, type Skill } from '../experience';

/** A character about to use a skill. */
export interface Setting {
  actor: UniverseActor;
  others: readonly PartyMemberRef<UniversePack>[];
  skill: Skill;
}

export interface Attempt extends Setting {
  title: string;
  choices: Choices;
}

/** One use of a skill. */
export interface Task {
  id: string;
  /** Follows the skill's name. */
  label: string;
  /** Nothing more need be said before it is rolled. */
  ready?: boolean;
  closed?(setting: Setting): string | undefined;
  fields(setting: Setting): Field[];
  plan(attempt: Attempt): Plan;
}

/** Tasks by the id of their skill. */
export type Tasks = Record<string, Task[]>;

export const given = ({ choices }: Attempt, { id }: Field): number => Number(choices[id] ?? 0);

export const count = (id: string, label: string, max: number, initial = 0, min = 0): Field => ({
  kind: 'number',
  id,
  label,
  min,
  max,
  initial,
});

export const oneAmong = (id: string, label: string, options: Record<string, string>): Field => ({
  kind: 'one',
  id,
  label,
  options: Object.entries(options).map(([option, words]) => ({ id: option, label: words })),
});

/** A field's number as a part of the chance, under the field's own label. */
export const part = (attempt: Attempt, field: Field, worth: (value: number) => number = Number): Bonus => ({
  label: field.label,
  value: worth(given(attempt, field)),
});

export const less = (value: number): number => -value;

export const score = ({ actor }: Setting, id: CharacteristicId): Bonus => ({
  label: scoreName(actor, id),
  value: present(actor, id),
});

export const squared = ({ label, value }: Bonus): Bonus => ({
  label: `${label} ${value}²`,
  value: value ** 2,
});

export const levelIn = ({ actor }: Setting, id: string): number => SKILL.of(actor, id);

export const THEIR_INTELLIGENCE = count('their-intelligence', 'Their Intelligence', 20);

export function environField({ actor }: Setting): Field {
  const environs = ENVIRON.rows(actor.tables).map(({ id, name }) => ({
    id,
    name,
    level: ENVIRON.of(actor, id),
  }));
  const options = [{ id: URBAN.id, name: 'Urban', level: URBAN.of(actor) }, ...environs].map(
    ({ id, name, level }) => ({ id, label: name, detail: numeral(level) }),
  );
  return { kind: 'one', id: 'environ', label: 'Environ', options };
}

export const environPart = ({ actor, choices: { environ } }: Attempt): Bonus => ({
  label: 'Environ',
  value: environ === URBAN.id ? URBAN.of(actor) : ENVIRON.of(actor, String(environ)),
});

const BOOST = numberField(
  'boost',
  'Psionic boost',
  'The levels that it gave or took. It forfeits the point.',
  -20,
  20,
);

/** Only a skill that is held can be boosted. */
export const boostFields = (setting: Setting): Field[] =>
  levelIn(setting, setting.skill.id) > 0 &&
  (levelIn(setting, 'psionic-boost') > 0 || isFamiliar(setting.actor, named('Psionic boost')))
    ? [BOOST]
    : [];

/** A failed boost can leave a character unskilled. */
export const boosted = (attempt: Attempt, level: number): number =>
  level > 0 ? Math.max(0, level + given(attempt, BOOST)) : 0;

export const PRACTICE: Field = {
  kind: 'some',
  id: 'experience',
  label: 'Experience',
  options: [
    {
      id: 'none',
      label: 'Earns no point',
      detail: 'A later shot in the round, no pressure, or a needless repeat',
    },
  ],
};

/** Gives the point that the dice have earned, unless this use of the skill can earn none. */
export const withPoint = (
  attempt: Attempt,
  earned: boolean,
  result: MoveResult,
  skill = attempt.skill,
): MoveResult =>
  earned && given(attempt, BOOST) === 0 && ticked(attempt.choices[PRACTICE.id]).length === 0
    ? earning(attempt.actor, skill, result)
    : result;

export const OUTSIDER = 'outsider';

/** One of `people`, or someone with no sheet in the party. */
export const personField = (id: string, label: string, people: readonly PartyMemberRef[]): Field => ({
  kind: 'one',
  id,
  label,
  options: [
    { id: OUTSIDER, label: 'Someone else' },
    ...people.map(({ id: person, name }) => ({ id: person, label: name })),
  ],
});

export const forOutsider = (person: string, field: Field): Field => ({
  ...field,
  when: { field: person, among: [OUTSIDER] },
});

/** The sheet of whoever was chosen. An outsider has none. */
export function personIn({ actor, others, choices }: Attempt, field: string): UniverseActor | undefined {
  if (choices[field] === actor.id) return actor;
  const other = others.find(({ id }) => id === choices[field]);
  if (other && !other.actor)
    throw new Refusal(
      'Their sheet is closed to you. Choose “Someone else” and give their figures, or ask the GM to roll it.',
    );
  return other?.actor;
}
