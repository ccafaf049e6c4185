import { oddsOfTotal } from '@/lib/dice/odds';
import type { Move, MoveResult, Plan } from '@/lib/engine/play/move';
import { bonusTotal, oddsBar, sum, workings, type Bonus } from '@/lib/kit';
import { signed } from '@/lib/words';
import { factionField, reputationIn, type Standing } from './reputation';
import { modifierIn, situationFields } from './situation';

const DICE = [6, 6];

/** A total that a modifier takes past either end of the table counts as that end. */
const REACTIONS: { name: string; from: number; to: number; tone?: MoveResult['tone'] }[] = [
  { name: 'Hostile', from: -Infinity, to: 2, tone: 'bad' },
  { name: 'Negative', from: 3, to: 5, tone: 'bad' },
  { name: 'Neutral', from: 6, to: 8 },
  { name: 'Positive', from: 9, to: 11, tone: 'good' },
  { name: 'Friendly', from: 12, to: Infinity, tone: 'good' },
];

function planReaction(bonuses: readonly Bonus[]): Plan {
  const bonus = bonusTotal(bonuses);
  return {
    title: 'Reaction Roll',
    dice: DICE,
    figures: () => [
      {
        kind: 'bars',
        title: `Chance on 2d6, at ${signed(bonus)}`,
        rows: REACTIONS.map(({ name, from, to }) =>
          oddsBar(name, oddsOfTotal(DICE, from - bonus, to - bonus)),
        ),
      },
    ],
    read(faces) {
      const total = sum(faces) + bonus;
      const reaction = REACTIONS.find(({ to }) => total <= to);
      return {
        result: `${reaction?.name}, on ${total}`,
        tone: reaction?.tone,
        details: [workings(faces, bonuses)],
      };
    },
  };
}

export const reaction = (standings: readonly Standing[]): Move => ({
  id: 'reaction',
  title: 'Reaction Roll',
  help: 'Roll 2d6 for how someone takes to the party.',
  atHand: 'asks',
  fields: [
    factionField(standings, 'The party’s Reputation with it is added.'),
    ...situationFields([], 'What the GM adds or takes off.'),
  ],
  plan: (choices) => planReaction([...reputationIn(standings, choices), ...modifierIn(choices)]),
});
