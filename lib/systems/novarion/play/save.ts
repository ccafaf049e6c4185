import { oddsOfTotal, percentOf } from '@/lib/dice/odds';
import { numberIn } from '@/lib/engine/life';
import { ticked } from '@/lib/engine/play/fields';
import type { Move, Plan } from '@/lib/engine/play/move';
import { clamp, sum } from '@/lib/kit';
import { signed } from '@/lib/words';
import { SAVES } from '../rules/derived';
import { grantedPerks } from '../rules/perks';
import type { Subject } from '../rules/traits';
import { against, situationFields, ticksOf, workings, type Bonus } from './situation';

const SIDES = 20;
const D20 = [SIDES];

function planSave(title: string, target: number, bonuses: readonly Bonus[]): Plan {
  const bonus = sum(bonuses.map(({ value }) => value));
  // A natural 20 always passes, and a natural 1 always fails.
  const needed = clamp(target - bonus, 2, SIDES);
  const rows = [
    { label: 'The die must show', value: needed === SIDES ? `${SIDES}` : `${needed} or more` },
    { label: 'Chance', value: percentOf(oddsOfTotal(D20, needed, Infinity)) },
  ];
  return {
    title,
    dice: D20,
    figures: () => [{ kind: 'facts', title, rows }],
    read(faces) {
      const face = sum(faces);
      const passed = face >= needed;
      const natural = {
        result: `${passed ? 'Passed' : 'Failed'} on a natural ${face}`,
        tone: passed ? 'good' : 'bad',
      } as const;
      return {
        ...(passed === face + bonus >= target ? against(face + bonus, target) : natural),
        details: bonuses.length > 0 ? [`${workings(faces, bonuses)}.`] : [],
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
      const bonuses = [
        ...ticks
          .filter(({ id }) => ticked(choices.perks).includes(id))
          .map(({ label, perk }) => ({ label, value: perk.amount })),
        ...(choices.modifier ? [{ label: 'modifier', value: Number(choices.modifier) }] : []),
      ];
      const name = SAVES.find(({ id }) => id === choices.save)?.name;
      return planSave(`${name} save`, targetOf(String(choices.save)), bonuses);
    },
  };
}
