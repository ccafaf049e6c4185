import { lowered } from '@/lib/words';
import { D100 } from '../../dice';
import type { Row } from '../../pack/schema';
import { SKILL, SUBSKILL } from '../../traits';
import { oneDie } from './combat';
import { percentile, shows, upTo, type Listed } from './percentile';
import { count, levelIn, oneAmong, part, type Attempt, type Task } from './task';

const DIGITS = upTo(1);
const HAZARD = oneAmong('hazard', 'Base chance', { 25: '25', 50: '50', 75: '75' });
const PERFORMANCE = count('performance', 'Performance Modifier', 100, 0, -100);

function accident({ id, name, fromSkill = '', fromSubskill = '' }: Row<'subskills'>): Listed {
  const own = ({ actor }: Attempt): number =>
    Math.max(SUBSKILL.of(actor, id), SUBSKILL.of(actor, fromSubskill));
  return [
    `with-${id}`,
    `avoid an accident, ${lowered(name)}`,
    0,
    {
      level: (attempt) => Math.max(own(attempt), levelIn(attempt, fromSkill)),
      // A pilot who flies a shuttle as a pilot earns the point as one.
      credits: (attempt) =>
        levelIn(attempt, fromSkill) > own(attempt) ? SKILL.row(attempt.actor.tables, fromSkill) : undefined,
    },
  ];
}

const safeHours: Task = {
  id: 'safe-hours',
  label: '30 safe hours',
  fields: () => [],
  plan: (attempt) =>
    oneDie(
      attempt,
      D100,
      (face) => shows(face, DIGITS),
      (face) => ({ result: `Rolled ${face}` }),
    ),
};

/** The level is the sub-skill's, and the point goes to the skill. */
export const vehicleTasks = (subskills: readonly Row<'subskills'>[]): Task[] => [
  ...percentile(
    {
      by: 'dx',
      digits: DIGITS,
      boostable: true,
      asks: [HAZARD, PERFORMANCE],
      situation: (attempt) => [part(attempt, HAZARD), part(attempt, PERFORMANCE)],
    },
    ...subskills.map(accident),
  ),
  safeHours,
];
