import { contentOf } from '@/lib/packs/sources';
import { ticked, type Field } from '@/lib/engine/play/fields';
import type { Actor, Move, Plan } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import { tickedAmong, tickFields } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import { plainText } from '../notation';
import { resourceRoll as STAND_IN } from '../pack/dice';
import type { MicronautsPack, Tables, Trait } from '../pack/schema';
import { MAIN_BATCHES } from '../batches';
import { poolName } from '../pools';
import { roleOf } from '../roles';
import { signatureOf } from '../steps/signature';
import { isBonus, traitDice, traitName } from '../persona';
import type { NamedLoan } from './loan';
import { taskRoll } from './task-roll';

/** A persona about to roll, with the loans that it could use. */
export type Roller = Actor<MicronautsPack> & { loans: readonly NamedLoan[] };

const loanTicks = ({ loans }: Roller): Field[] =>
  tickFields(
    'loans',
    'On loan',
    loans.map(({ id, label, dice }) => ({ id, label, detail: plainText(dice) })),
  );

const planOf = (roller: Roller, traits: readonly string[], choices: Choices): Plan =>
  taskRoll(roller, traits, tickedAmong(roller.loans, choices.loans));

/** Only the group can judge these conditions, so they are shown and not enforced. */
function conditionOn(roller: Roller, id: string): string | undefined {
  if (id === 'calling' || id === 'fate') {
    const role = roleOf(roller, id, roller.texts);
    return role && `${role.name}: ${role.applies}`;
  }
  if (id === 'armour' && roller.values.armour === 'none') return 'Only while you wear no armour.';
  const signature = signatureOf(roller, id, roller.texts);
  return signature && `Only with ${signature}.`;
}

const traitOffer = (roller: Roller, id: string, when?: string): Offer => ({
  id,
  label: traitName(roller.tables, id),
  detail: [plainText(traitDice(roller, id)), [when, conditionOn(roller, id)].filter(Boolean).join(' ')]
    .filter(Boolean)
    .join(' · '),
});

/** The traits of a usual pool come first, so that it keeps its name: Pilot-Blast, and not Blast-Pilot. */
function inNamingOrder({ pools }: Tables, traits: readonly string[]): string[] {
  const usual = pools.rows.find((pool) => pool.traits.every((id) => traits.includes(id)));
  return [...new Set([...(usual?.traits ?? []), ...traits])];
}

export function poolRoll(roller: Roller): Move {
  const { rows } = roller.tables.traits;
  const grouped = ({ id, batch }: Trait): Offer => ({
    ...traitOffer(roller, id),
    group: MAIN_BATCHES.find((each) => each.id === batch)?.name,
  });
  return {
    id: 'pool',
    title: 'Roll a pool',
    help: 'Tick the traits that fit what you are doing. The highest die is your Task Roll.',
    atHand: 'asks',
    fields: [
      ...tickFields('traits', 'Traits', rows.filter(({ id }) => !isBonus(id)).map(grouped)),
      ...tickFields(
        'bonus',
        'Bonus dice',
        rows.filter(({ id }) => isBonus(id)).map(({ id }) => traitOffer(roller, id)),
      ),
      ...loanTicks(roller),
    ],
    plan(choices) {
      const traits = [...ticked(choices.traits), ...ticked(choices.bonus)];
      if (traits.length === 0) throw new Refusal('Tick at least one of your traits to make a pool.');
      return planOf(roller, inNamingOrder(roller.tables, traits), choices);
    },
  };
}

/** Rule 3.13. */
export function resourceRoll(roller: Roller): Move {
  const { rows } = roller.tables['resource-roll'];
  const always = rows.filter(({ when }) => !when).map(({ id }) => id);
  const optional = rows.filter(({ when }) => when).map(({ id, when }) => traitOffer(roller, id, when));
  const standsIn = rows.some((row) => STAND_IN.rows.some((own) => contentOf(own) === contentOf(row)));
  const caveat = standsIn ? ' This is a stand-in for a rule that is lost.' : '';
  return {
    id: 'resource',
    title: 'Resource roll',
    atHand: 'asks',
    help: `A Task Roll of ${poolName(roller.tables, always)}, to raise help or equipment.${caveat}`,
    fields: [...tickFields('traits', 'Add', optional), ...loanTicks(roller)],
    plan(choices) {
      const plan = planOf(roller, [...always, ...ticked(choices.traits)], choices);
      return { ...plan, title: `Resource roll: ${plan.title}` };
    },
  };
}

/** Rule 3.15. The rules set no target, so the GM judges the Task Roll. */
export function escapeDeath(roller: Roller): Move {
  const traits = ['fate', 'enigma'];
  return {
    id: 'escape',
    title: 'Escape certain death',
    help: `A Task Roll of ${poolName(roller.tables, traits)}. The GM says whether it is enough.`,
    fields: loanTicks(roller),
    plan(choices) {
      const plan = planOf(roller, traits, choices);
      return { ...plan, title: `Escape: ${plan.title}` };
    },
  };
}
