import { listIn } from '@/lib/engine/life';
import type { ConditionRules, Move, MoveResult } from '@/lib/engine/play/move';
import { amountField, withoutDice, type Named, type Subject } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Row, Tables, UniversePack } from '../pack/schema';
import { EXPERIENCE_SPENT, PERCEPTION, PERCEPTION_SKILL, SKILL } from '../traits';
import { full, scoreName, type Played, type UniverseActor } from './body';

// Points are earned in play, as running totals, and spent in the ledger, where `values` counts them. So what is left
// follows from the two, and neither has to be written when the other is.

export type Skill = Row<'skills'>;

const COST_UNFAMILIAR = 8;
const COST_FAMILIAR = 3;
const FIRST_PERCEPTION = 2;
const PSIONIC_MIND = 4;

const PSIONIC = [
  'life-sense',
  'mind-control',
  'navigation',
  'psionic-boost',
  'psionic-communication',
  'psychokinesis',
];

export const isPsionic = ({ id }: Named): boolean => PSIONIC.includes(id);

export const hasPsionicMind = (who: Played): boolean => full(who, 'mp') >= PSIONIC_MIND;

/** The pack's skills, and Perception. */
export const skillsOf = (tables: Tables): readonly Skill[] => EXPERIENCE_SPENT.rows(tables);

export const levelOf = (who: Subject<Tables>, skill: Skill): number =>
  skill === PERCEPTION_SKILL ? PERCEPTION.of(who) || FIRST_PERCEPTION : SKILL.of(who, skill.id);

export const isFamiliar = ({ values }: Subject<Tables>, { id }: Named): boolean =>
  listIn(values, 'familiar').includes(id);

export const isKnown = (who: Subject<Tables>, skill: Skill): boolean =>
  levelOf(who, skill) > 0 || isFamiliar(who, skill);

export function costOf(who: Subject<Tables>, skill: Skill): number {
  const level = levelOf(who, skill);
  if (level > 0) return level + 1;
  return isFamiliar(who, skill) ? COST_FAMILIAR : COST_UNFAMILIAR;
}

const totalId = ({ id }: Named): string => `experience/${id}`;

/** Below 0, where a point that was spent has been taken back. */
export const pointsIn = (who: Played, skill: Skill): number =>
  (who.play[totalId(skill)] ?? 0) - EXPERIENCE_SPENT.of(who, skill.id);

/** Why a skill can neither rise nor earn points. */
export function whyNoRise(who: Played, skill: Skill): string | undefined {
  const { name, max, limit, off } = skill;
  const level = levelOf(who, skill);
  if (off) return `${name} is barred in this campaign.`;
  if (level >= max) return `${name} stops at level ${max}.`;
  if (limit && level >= full(who, limit))
    return `${name} cannot rise past ${scoreName(who, limit)}, which is ${full(who, limit)}.`;
  if (isPsionic(skill) && !hasPsionicMind(who))
    return `A psionic skill takes ${scoreName(who, 'mp')} ${PSIONIC_MIND} to improve.`;
  return undefined;
}

export const pointsInWords = (points: number): string => counted(points, 'Experience Point');

/** Adds points to a result, or says why there are none. */
export function earning(actor: UniverseActor, skill: Skill, result: MoveResult, points = 1): MoveResult {
  const why = whyNoRise(actor, skill);
  const line = why ? `No Experience Point. ${why}` : `Earns ${pointsInWords(points)} in ${skill.name}.`;
  const earned = why ? [] : [{ character: actor.id, id: totalId(skill), amount: points }];
  return {
    ...result,
    details: [...(result.details ?? []), line],
    changes: [...(result.changes ?? []), ...earned],
  };
}

const givePoints = (actor: UniverseActor): Move => ({
  id: 'give-experience',
  title: 'Give Experience Points',
  help: 'For a good battle plan, a hired teacher, or a roll that was made elsewhere.',
  gmOnly: true,
  vital: true,
  fields: [
    {
      kind: 'one',
      id: 'skill',
      label: 'Skill',
      options: skillsOf(actor.tables).map((skill) => ({
        id: skill.id,
        label: skill.name,
        group: skill.group,
        closed: whyNoRise(actor, skill),
      })),
    },
    amountField('Points', 10),
  ],
  plan({ skill: id, amount }) {
    const skill = EXPERIENCE_SPENT.row(actor.tables, String(id));
    const result = `${pointsInWords(Number(amount))} in ${skill.name}`;
    const changes = [{ character: actor.id, id: totalId(skill), amount: Number(amount) }];
    return withoutDice('From the GM', { result, changes });
  },
});

export const experience: ConditionRules<UniversePack> = { moves: (actor) => [givePoints(actor)] };
