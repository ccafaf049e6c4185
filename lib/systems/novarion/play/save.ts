import { oddsOfTotal } from '@/lib/dice/odds';
import { numberIn } from '@/lib/engine/life';
import type { Move, Plan } from '@/lib/engine/play/move';
import {
  against,
  bonusTotal,
  chanceFigure,
  clamp,
  passOrFail,
  sum,
  tickedAmong,
  workings,
  type Bonus,
} from '@/lib/kit';
import { signed } from '@/lib/words';
import { SAVES } from '../rules/derived';
import { grantedPerks } from '../rules/perks';
import type { Subject } from '../rules/traits';
import { modifierIn, situationFields, ticksOf } from './situation';

const SIDES = 20;
const D20 = [SIDES];

function planSave(title: string, target: number, bonuses: readonly Bonus[]): Plan {
  const bonus = bonusTotal(bonuses);
  // A natural 20 always passes, and a natural 1 always fails.
  const needed = clamp(target - bonus, 2, SIDES);
  const show = needed === SIDES ? `${SIDES}` : `${needed} or more`;
  return {
    title,
    dice: D20,
    figures: () => [chanceFigure(title, 'The die must show', show, oddsOfTotal(D20, needed, Infinity))],
    read(faces) {
      const face = sum(faces);
      const passed = face >= needed;
      const natural = passOrFail(passed, ` on a natural ${face}`);
      return {
        ...(passed === face + bonus >= target ? against(face + bonus, target) : natural),
        details: bonuses.length > 0 ? [workings(faces, bonuses)] : [],
      };
    },
  };
}

export function save(subject: Subject): Move {
  const ticks = ticksOf(
    grantedPerks(subject, 'save-bonus'),
    ({ amount, when }) => `${signed(amount)} ${when}`,
  );
  const targetOf = (id: string): number => numberIn(subject.values, `save.${id}`);
  const options = SAVES.map(({ id, name }) => ({ id, label: name, detail: `${targetOf(id)} or more` }));
  return {
    id: 'save',
    title: 'Saving throw',
    help: 'Roll a d20. Meeting the number on the sheet passes. A natural 20 always passes, and a natural 1 always fails.',
    fields: [
      { kind: 'one', id: 'save', label: 'Save', options },
      ...situationFields(ticks, 'What the GM adds or takes off.'),
    ],
    plan(choices) {
      const perks = tickedAmong(ticks, choices.perks).map(({ label, perk }) => ({
        label,
        value: perk.amount,
      }));
      const name = SAVES.find(({ id }) => id === choices.save)?.name;
      return planSave(`${name} save`, targetOf(String(choices.save)), [...perks, ...modifierIn(choices)]);
    },
  };
}
