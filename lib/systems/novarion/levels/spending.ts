import { numberIn, textIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { pickRow } from '@/lib/kit';
import { allOf, counted } from '@/lib/words';
import { SKILL, type NovarionLife } from '../rules/traits';
import { recordSheet } from '../steps/numbers';
import { EXPERT, FREE, pay, PSYCHIC, TRAINED, TRAINING } from './points';
import { GROUPS, purchasesFor, type Purchase } from './purchases';
import { tablesFor } from './stand-ins';
import { CREDIT } from './traits';

/** The dot keeps it apart from any skill's id. */
export const SAVE = 'points.save';

const SAVING: Purchase = {
  id: SAVE,
  name: 'Save the rest',
  group: 'Buy nothing more',
  cost: 0,
  pools: [],
  weight: 2,
  detail: () => 'Points keep until your next level, or until the GM gives you a teacher.',
  make() {},
};

function pointsInWords(life: NovarionLife): string {
  const trained = textIn(life.values, TRAINED);
  const uses = {
    [FREE]: 'anything',
    [EXPERT]: 'non-combat skills',
    [PSYCHIC]: 'psychic skills or techniques',
    [TRAINING]: trained && `${SKILL.row(life.tables, trained).name} or its techniques`,
  };
  return allOf([
    ...Object.entries(uses).flatMap(([pool, use]) =>
      pool in life.values ? `${counted(numberIn(life.values, pool), 'point')} for ${use}` : [],
    ),
    ...CREDIT.held(life).map(([{ name }, points]) => `${counted(points, 'point')} towards ${name}`),
  ]);
}

export const affordable = (life: NovarionLife): string[] =>
  purchasesFor(life).flatMap(({ id, closed }) => (closed ? [] : id));

/** One purchase at a time, until the player saves the rest or can buy nothing more. */
export function* spendSkillPoints(life: NovarionLife, title: string, prefix: string): Steps {
  for (let n = 1; ; n++) {
    const purchases = purchasesFor(life);
    if (purchases.every(({ closed }) => closed)) return;
    const step = `${prefix}/${n}`;
    const { id, pools, cost, make } = yield* pickRow({
      step,
      title,
      help: `You have ${pointsInWords(life)}. Buy one thing at a time.`,
      tables: tablesFor(life),
      rows: [SAVING, ...purchases],
      closedLast: true,
      folded: purchases.some(({ group, closed }) => group === GROUPS.held && !closed) ? [GROUPS.boosts] : [],
      closed: ({ closed }) => closed,
      group: ({ group }) => group,
      weight: ({ weight }) => weight,
      detail: (purchase) => purchase.detail(),
    });
    if (id === SAVE) return;
    pay(life, pools, cost);
    const steps = make(step);
    if (steps) yield* steps;
    recordSheet(life);
  }
}
