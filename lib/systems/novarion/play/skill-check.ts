import type { Figure } from '@/lib/engine/figures';
import type { Move, Plan } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import {
  against,
  bonusTotal,
  figure,
  numberField,
  oddsBar,
  sum,
  tickedAmong,
  workings,
  type Bonus,
} from '@/lib/kit';
import { Refusal } from '@/lib/refusal';
import { signed } from '@/lib/words';
import type { Attribute, PerkOf } from '../pack/schema';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../pack/schema/parts';
import { grantedPerks, perksOf } from '../rules/perks';
import { isUsable, modifierOf, SKILL, skillLevel, type Subject } from '../rules/traits';
import { short } from '../rules/words';
import { diceOf, keepTwo, oddsOfAtLeast, type Pool } from './best-two';
import { factionField, reputationIn, type Standing } from './reputation';
import { modifierIn, situationFields, ticksOf, type Tick } from './situation';
import { usualAttribute } from './usual-attribute';

type CheckTick = Tick<PerkOf<'check-dice' | 'reroll-ones'>>;

/** The odds are shown for these where no difficulty is given. */
const SAMPLE_DIFFICULTIES = [6, 8, 10, 12, 14];

const poolInWords = ({ size, rerollOnes }: Pool): string =>
  `${size}d6${size > 2 ? ' keep 2' : ''}${rerollOnes ? ', rerolling 1s' : ''}`;

function skillOptions(subject: Subject): Offer[] {
  const usable = subject.tables.skills.rows.filter((skill) => isUsable(subject, skill));
  return SKILL.offers(subject, usable, ({ id }) =>
    SKILL.has(subject, id) ? `level ${SKILL.of(subject, id)}` : undefined,
  );
}

function checkTicks(subject: Subject): CheckTick[] {
  const granted = grantedPerks(subject, 'check-dice', 'reroll-ones').filter(
    ({ perk }) => perk.skill && perk.when,
  );
  return ticksOf(granted, (perk) => {
    const gain = perk.type === 'check-dice' ? `${perk.dice}d6 keep 2` : 'Reroll 1s';
    return `${gain} on ${SKILL.row(subject.tables, perk.skill ?? '').name}, ${perk.when}`;
  });
}

/** Dice from several foci do not add up: the most count. */
function poolFor(subject: Subject, skill: string, ticks: readonly CheckTick[]): Pool {
  const stray = ticks.find(({ perk }) => perk.skill !== skill);
  if (stray) {
    throw new Refusal(
      `${stray.label} applies only to ${SKILL.row(subject.tables, stray.perk.skill ?? '').name} checks.`,
    );
  }
  const perks = [
    ...perksOf(subject, 'check-dice').filter((perk) => perk.skill === skill && !perk.when),
    ...ticks.map(({ perk }) => perk),
  ];
  return {
    size: Math.max(2, ...perks.map((perk) => (perk.type === 'check-dice' ? perk.dice : 0))),
    rerollOnes: perks.some(({ type }) => type === 'reroll-ones'),
  };
}

function skillBonus(subject: Subject, id: string): Bonus {
  const level = skillLevel(subject, id);
  return level === undefined
    ? { label: 'untrained', value: -figure(subject.tables, 'untrained-check-penalty') }
    : { label: SKILL.row(subject.tables, id).name, value: level };
}

const oddsFigure = (pool: Pool, bonus: number, eased: number, difficulties: readonly number[]): Figure => ({
  kind: 'bars',
  title: `Chance on ${poolInWords(pool)}, at ${signed(bonus)}`,
  note: pool.rerollOnes ? 'Each die is rolled with a spare, which counts only in place of a 1.' : undefined,
  rows: difficulties.map((difficulty) =>
    oddsBar(`Difficulty ${difficulty}`, oddsOfAtLeast(pool, difficulty - eased - bonus)),
  ),
});

const easingInWords = ({ label, value }: Bonus): string =>
  value === 0
    ? `${label} is 0.`
    : `${label} ${value > 0 ? 'lowers' : 'raises'} the difficulty by ${Math.abs(value)}.`;

/** Reputation comes off the difficulty, and is no part of the total. */
function planCheck(
  title: string,
  pool: Pool,
  bonuses: readonly Bonus[],
  difficulty: number,
  reputation: readonly Bonus[],
): Plan {
  const [bonus, eased] = [bonusTotal(bonuses), bonusTotal(reputation)];
  return {
    title,
    dice: diceOf(pool),
    figures: () => [oddsFigure(pool, bonus, eased, difficulty ? [difficulty] : SAMPLE_DIFFICULTIES)],
    read(faces) {
      const { kept, dropped } = keepTwo(pool, faces);
      const total = sum(kept) + bonus;
      return {
        ...(difficulty ? against(total, difficulty - eased) : { result: `${total}` }),
        details: [
          workings(kept, bonuses),
          ...(dropped.length > 0 ? [`On ${poolInWords(pool)}.`] : []),
          ...reputation.map(easingInWords),
        ],
        dropped,
      };
    },
  };
}

export function skillCheck(subject: Subject, standings: readonly Standing[]): Move {
  const suggests = Object.fromEntries(
    subject.tables.skills.rows.map((row) => [row.id, { attribute: usualAttribute(subject, row) }]),
  );
  const ticks = checkTicks(subject);
  const attributes = ATTRIBUTES.map((id) => ({
    id,
    label: ATTRIBUTE_NAMES[id],
    detail: signed(modifierOf(subject, id)),
  }));
  return {
    id: 'skill-check',
    title: 'Skill check',
    help: 'Roll 2d6, and add the skill and an attribute’s modifier. Meeting the difficulty passes.',
    atHand: 'asks',
    fields: [
      { kind: 'one', id: 'skill', label: 'Skill', options: skillOptions(subject), suggests },
      { kind: 'one', id: 'attribute', label: 'Attribute', options: attributes },
      numberField('difficulty', 'Difficulty', 'Leave it at 0 to get the total alone.', 0, 20),
      ...situationFields(ticks, 'What the GM adds or takes off.'),
      factionField(standings, 'The party’s Reputation with it comes off the difficulty.'),
    ],
    plan(choices) {
      const [skill, attribute] = [String(choices.skill), choices.attribute as Attribute];
      const pool = poolFor(subject, skill, tickedAmong(ticks, choices.perks));
      const bonuses = [
        skillBonus(subject, skill),
        { label: short(attribute), value: modifierOf(subject, attribute) },
        ...modifierIn(choices),
      ];
      const title = `${short(attribute)}/${SKILL.row(subject.tables, skill).name} check`;
      return planCheck(title, pool, bonuses, Number(choices.difficulty), reputationIn(standings, choices));
    },
  };
}
