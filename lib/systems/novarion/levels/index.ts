import type { AwardKind } from '@/lib/engine/awards';
import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { House } from '../house-rules';
import type { NovarionPack } from '../pack/schema';
import type { NovarionLife } from '../rules/traits';
import { recordSheet } from '../steps/numbers';
import { chooseLaterFocus } from './foci';
import { rollHitDice } from './hit-points';
import { gainPoints } from './points';
import { affordable, spendSkillPoints } from './spending';
import { reached, tellTraining } from './story';
import { FOCUS_LEVELS, levelAt, levelOf, TOP_LEVEL, xpFor } from './table';
import { CREDIT, POOLS } from './traits';

type Kind = AwardKind<NovarionPack, House>;

const RULE = 'Advancement';

function* train(life: NovarionLife, title: string, step: string): Steps {
  const before = { ...life.values };
  yield* spendSkillPoints(life, title, step);
  tellTraining(life, before);
}

/** A level, in the book's order. */
function* gainLevel(life: NovarionLife, level: number): Steps {
  const step = `level/${level}`;
  life.begin({ id: 'level', title: `Level ${level}`, rule: RULE, era: 'In play' });
  yield* rollHitDice(life, level, `${step}/hit-points`);
  life.tell(reached(level));
  gainPoints(life);
  recordSheet(life);
  yield* train(life, `Level ${level}: skill points`, `${step}/spend`);
  if (!FOCUS_LEVELS.includes(level)) return;

  const declined = affordable(life);
  yield* chooseLaterFocus(life, `${step}/focus`);
  recordSheet(life);
  // The focus's own points may have brought something within reach.
  if (affordable(life).some((id) => !declined.includes(id)))
    yield* train(life, `Level ${level}: skill points`, `${step}/spend-more`);
}

/** A level arrives the moment that its XP is reached. */
function* gainXp(life: NovarionLife, xp: number): Steps {
  life.update('xp', numberIn(life.values, 'xp') + xp);
  while (levelOf(life) < levelAt(numberIn(life.values, 'xp'))) yield* gainLevel(life, levelOf(life) + 1);
}

const experience: Kind = {
  id: 'xp',
  name: 'Experience',
  help: 'A good session is worth about 3 XP. The player builds any level that it brings. Award 0 for a level that is already due.',
  rule: RULE,
  amount: { min: 0, max: 100, usual: 3, unit: 'XP' },
  prefix: 'level',
  whyNot: (holder, { amount }) =>
    amount === 0 && levelOf(holder) >= levelAt(numberIn(holder.values, 'xp'))
      ? 'No level is due, so 0 XP would change nothing.'
      : undefined,
  grow: (life, { amount }) => gainXp(life, amount),
};

const startingLevel: Kind = {
  id: 'level',
  name: 'Starting level',
  help: 'Brings a latecomer up to a level, with the least XP that it takes. The player builds every level on the way.',
  rule: RULE,
  amount: { min: 2, max: TOP_LEVEL, usual: 3, unit: 'level' },
  inWords: (level) => `Level ${level}`,
  starting: true,
  prefix: 'level',
  whyNot: (holder, { amount }) =>
    levelOf(holder) >= amount ? `This character is already level ${levelOf(holder)}.` : undefined,
  grow: (life, { amount }) => gainXp(life, Math.max(0, xpFor(amount) - numberIn(life.values, 'xp'))),
};

const teacher: Kind = {
  id: 'teacher',
  name: 'A teacher',
  help: 'A teacher, or another excuse, and up to a week let the player spend saved skill points between levels.',
  rule: RULE,
  whyNot: (holder) =>
    POOLS.some((pool) => pool.of(holder) > 0) || CREDIT.held(holder).length > 0
      ? undefined
      : 'This character has no saved skill points.',
  grow: (life, { step }) => train(life, 'Saved skill points', step('spend')),
};

export const awards = [experience, startingLevel, teacher];
