import { oddsIn } from '@/lib/dice/odds';
import { added, multiplied, waysOf } from '@/lib/dice/ways';
import type { Figure } from '@/lib/engine/figures';
import type { Move, MoveResult, Plan } from '@/lib/engine/play/move';
import { oddsBar, type Subject } from '@/lib/kit';
import { signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { SKILL } from '../traits';
import { extraDiceField, handOf, readHand, type Hand } from './extra-dice';
import { skillField, totalOf } from './task';

interface Side {
  total: number;
  hand: Hand;
}

function oddsFigure(own: Side, rival: Side): Figure {
  // One's lead is the difference of the totals, plus the rival's roll, less one's own.
  const ways = added(waysOf(rival.hand), multiplied(waysOf(own.hand), -1));
  const level = rival.total - own.total;
  return {
    kind: 'bars',
    title: `Total ${own.total} against ${rival.total}`,
    rows: [
      oddsBar('Win', oddsIn(ways, level + 1, Infinity)),
      oddsBar('Tie', oddsIn(ways, level, level)),
      oddsBar('Lose', oddsIn(ways, -Infinity, level - 1)),
    ],
  };
}

const verdictOn = (lead: number): Pick<MoveResult, 'result' | 'tone'> =>
  lead === 0
    ? { result: 'Tied' }
    : { result: `${lead > 0 ? 'Won' : 'Lost'} by ${Math.abs(lead)}`, tone: lead > 0 ? 'good' : 'bad' };

/** The opponent's dice come second. */
function planContest(skill: string, own: Side, rival: Side): Plan {
  const split = own.hand.dice.length;
  return {
    title: `${skill} contest`,
    dice: [...own.hand.dice, ...rival.hand.dice],
    figures: () => [oddsFigure(own, rival)],
    read(faces) {
      const [mine, theirs] = [
        readHand(own.hand, faces.slice(0, split)),
        readHand(rival.hand, faces.slice(split)),
      ];
      const [margin, rivalMargin] = [own.total - mine.rolled, rival.total - theirs.rolled];
      const isDouble = [mine, theirs].some(({ rolled }) => rolled === 2 || rolled === 12);
      return {
        ...verdictOn(margin - rivalMargin),
        details: [
          `Rolled ${mine.words} against a total of ${own.total}: margin ${signed(margin)}.`,
          `The opponent rolled ${theirs.words} against ${rival.total}: margin ${signed(rivalMargin)}.`,
          ...(margin === rivalMargin ? ['The rule for a tie is not known, so the GM decides.'] : []),
          ...(isDouble
            ? ['What a double 1 or 6 does in a contest is not known, so only the margins count here.']
            : []),
        ],
        dropped: [...mine.dropped, ...theirs.dropped.map((place) => split + place)],
        opposedFrom: split,
      };
    },
  };
}

export const contest = (subject: Subject<Tables>): Move => ({
  id: 'contest',
  title: 'Contest',
  help: 'Both sides roll 2d6 against their own totals, and the larger margin wins.',
  atHand: 'asks',
  fields: [
    skillField(subject),
    extraDiceField('extra-dice', 'Extra dice'),
    {
      kind: 'number',
      id: 'opponent',
      label: 'Opponent’s total',
      hint: 'Their skill plus its ability.',
      min: 0,
      max: 30,
      initial: 6,
    },
    extraDiceField('opponent-dice', 'Opponent’s extra dice'),
  ],
  plan(choices) {
    const row = SKILL.row(subject.tables, String(choices.skill));
    return planContest(
      row.name,
      { total: totalOf(subject, row), hand: handOf(choices['extra-dice']) },
      { total: Number(choices.opponent), hand: handOf(choices['opponent-dice']) },
    );
  },
});
