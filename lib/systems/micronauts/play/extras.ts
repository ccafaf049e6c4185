import { droppedIndexes } from '@/lib/dice/reading';
import type { Field } from '@/lib/engine/play/fields';
import type { Extras, Move, Plan, MoveResult } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { notationOf, plainText, type Die } from '../notation';
import type { Row, Tables } from '../pack/schema';
import { inPoolOrder } from '../pools';
import { HIGHEST, oddsOfHighest } from './odds';

const GROUP_ROLL = { id: 'group', title: 'Roll the group' };

export const rankDice = ({ dice }: Row<'ranks'>): Die[] =>
  inPoolOrder(dice.map((sides) => ({ sides, kind: 'ordinary' })));

/** Rule 3.2: rank is all that describes an extra. */
export const ranks = (tables: Tables): Offer[] =>
  tables.ranks.rows.map((rank) => ({ id: rank.id, label: rank.name, detail: plainText(rankDice(rank)) }));

/** Each extra makes a Task Roll of its own, on the next `size` faces. */
function readGroup(faces: readonly number[], size: number): MoveResult {
  const hands = Array.from({ length: faces.length / size }, (_, index) =>
    faces.slice(index * size, (index + 1) * size),
  );
  const dropped = hands.flatMap((hand, index) =>
    droppedIndexes(hand, HIGHEST).map((place) => index * size + place),
  );
  const rolls = hands.map((hand) => Math.max(...hand)).sort((a, b) => b - a);
  if (rolls.length === 1) return { result: `Task Roll of ${rolls[0]}`, dropped };
  const details = [...new Set(rolls)].map(
    (roll) => `${counted(rolls.filter((each) => each === roll).length, 'extra')} rolled ${roll}.`,
  );
  return { result: `Best Task Roll of ${rolls[0]}`, details, dropped };
}

function groupPlan(rank: Row<'ranks'>, number: number): Plan {
  const pool = rankDice(rank);
  const each = pool.map(({ sides }) => sides);
  const { runs, spoken } = notationOf(pool);
  const suffix = number > 1 ? ' each' : '';
  return {
    title: number > 1 ? `${rank.name} × ${number}` : rank.name,
    dice: Array.from({ length: number }, () => each).flat(),
    notation: { runs: suffix ? [...runs, { text: suffix }] : runs, spoken: spoken + suffix },
    figures: () => [oddsOfHighest('Odds of one extra’s Task Roll', each)],
    read: (faces) => readGroup(faces, each.length),
  };
}

/** A GM can edit the pack while a group of one of its ranks is still listed. */
function rankGone(): Move {
  const closed = 'This group’s rank is no longer in the pack. Add the group again with another.';
  return {
    ...GROUP_ROLL,
    closed,
    fields: [],
    plan() {
      throw new Refusal(closed);
    },
  };
}

export function extrasMoves(extras: Extras, tables: Tables): Move[] {
  const rank = tables.ranks.rows.find(({ id }) => id === extras.rank);
  if (!rank) return [rankGone()];
  const max = Math.min(extras.number, Math.floor(LIMITS.dice / rank.dice.length));
  const hint =
    max < extras.number ? `A roll has at most ${LIMITS.dice} dice, so roll the rest separately.` : undefined;
  const acting: Field = {
    kind: 'number',
    id: 'number',
    label: 'The number acting',
    hint,
    min: 1,
    max,
    initial: max,
  };
  return [
    {
      ...GROUP_ROLL,
      help: `Each extra rolls ${plainText(rankDice(rank))} and keeps its highest die.`,
      fields: max > 1 ? [acting] : [],
      plan: ({ number = 1 }) => groupPlan(rank, Number(number)),
    },
  ];
}
