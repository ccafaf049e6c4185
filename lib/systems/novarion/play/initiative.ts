import { oddsIn } from '@/lib/dice/odds';
import { droppedIndexes, type DiceReading } from '@/lib/dice/reading';
import { waysOf } from '@/lib/dice/ways';
import { ticked } from '@/lib/engine/play/fields';
import type { Move, PartySheet, Plan } from '@/lib/engine/play/move';
import { bonusTotal, numberField, numbersFrom, oddsBar, tickFields, workings, type Bonus } from '@/lib/kit';
import type { NovarionPack } from '../pack/schema';
import { FOCUS, modifierOf, type Subject } from '../rules/traits';
import { modifierIn } from './situation';

const SIDES = 8;
const BETTER: DiceReading = { keep: { count: 1, end: 'highest' } };

const ALERT_COMPANION = {
  id: 'alert',
  label: 'An Alert companion is here',
  detail: 'The better of two rolls',
};

/** What each level of Alert does. */
const ALERT = ['Alert: the better of two rolls.', 'Acts first, unless someone else has Alert at level 2.'];

function planInitiative(alert: number, bonuses: readonly Bonus[]): Plan {
  const dice = alert > 0 ? [SIDES, SIDES] : [SIDES];
  const bonus = bonusTotal(bonuses);
  return {
    title: 'Initiative',
    dice,
    figures() {
      const ways = waysOf({ dice, reading: BETTER });
      const rows = numbersFrom(2, SIDES).map((face) =>
        oddsBar(`${face + bonus}${face < SIDES ? ' or more' : ''}`, oddsIn(ways, face, SIDES)),
      );
      return [{ kind: 'bars', title: 'Odds of initiative', rows }];
    },
    read(faces) {
      const face = Math.max(...faces);
      return {
        result: `${face + bonus}`,
        details: [workings([face], bonuses), ...ALERT.slice(0, alert)],
        dropped: droppedIndexes(faces, BETTER),
      };
    },
  };
}

/** Alert helps the whole group, but only the table knows who is at the fight, and what a closed sheet holds. */
export function initiative(subject: Subject, party: readonly PartySheet<NovarionPack>[]): Move {
  const alert = FOCUS.of(subject, 'alert');
  const helped = alert === 0 && party.some((member) => !member.closed && FOCUS.of(member, 'alert') > 0);
  const mayBeHelped = helped || (alert === 0 && party.some(({ closed }) => closed));
  return {
    id: 'initiative',
    title: 'Initiative',
    help: 'Roll 1d8 and add DEX. The highest acts first, and player characters win ties.',
    atHand: helped ? 'asks' : 'rolls',
    fields: [
      ...tickFields('perks', 'What applies', mayBeHelped ? [ALERT_COMPANION] : []),
      numberField('modifier', 'Modifier', 'What the GM adds or takes off.'),
    ],
    plan: (choices) =>
      planInitiative(ticked(choices.perks).length > 0 ? 1 : alert, [
        { label: 'DEX', value: modifierOf(subject, 'dex') },
        ...modifierIn(choices),
      ]),
  };
}
