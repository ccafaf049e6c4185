import { diceOf, type Formula } from '@/lib/dice/formula';
import { readNotation } from '@/lib/dice/read-notation';
import type { Field } from '@/lib/engine/play/fields';
import { FOES, type ExtrasGroup, type Move, type Plan } from '@/lib/engine/play/move';
import type { Choices } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { plainText } from '../notation';
import type { Tables } from '../pack/schema';
import { rankDice } from './extras';
import { oddsOfHighest } from './odds';

/** Some of the pool's dice, and whose they are. */
interface Share {
  label: string;
  dice: readonly number[];
}

const OTHERS: Field = {
  kind: 'dice',
  id: 'others',
  label: 'Other dice',
  hint: 'For a named foe, or the dice left for a wound pool, such as 2d8 + d6.',
  optional: true,
};

const isPlain = ({ terms, modifier }: Formula): boolean =>
  modifier === 0 && terms.every(({ part, times }) => times === 1 && 'dice' in part && !part.reading);

function othersIn({ others }: Choices): Share[] {
  if (!others) return [];
  const formula = readNotation(String(others));
  if (!isPlain(formula)) throw new Refusal('A pool takes plain dice, such as 2d8 + d6.');
  return [{ label: 'Other dice', dice: diceOf(formula) }];
}

const highestFirst = (faces: readonly number[]): string => faces.toSorted((a, b) => b - a).join(', ');

function planFoes(shares: readonly Share[]): Plan {
  const dice = shares.flatMap((share) => share.dice);
  if (dice.length === 0) throw new Refusal('The pool is empty. Bring in some extras, or give other dice.');
  if (dice.length > LIMITS.dice) {
    throw new Refusal(
      `That is ${dice.length.toLocaleString('en')} dice, and a roll has at most ${LIMITS.dice}. Lower the numbers, and roll the rest next.`,
    );
  }
  return {
    title: 'Foes’ pool',
    dice,
    figures: () => [oddsOfHighest('Odds of the pool’s highest die', dice)],
    read(faces) {
      const left = [...faces];
      return {
        result: `${counted(dice.length, 'die', 'dice')}, the highest ${Math.max(...faces)}`,
        details: [
          ...shares.map(({ label, dice }) => `${label}: ${highestFirst(left.splice(0, dice.length))}.`),
          'How the players’ pool removes these dice is not known, so the GM judges it.',
        ],
      };
    },
  };
}

/** In a fight the GM rolls one pool for all the foes, and every die of it counts. */
export function foesPool(groups: readonly ExtrasGroup[], tables: Tables): Move {
  const ranked = groups.flatMap((group) =>
    tables.ranks.rows.filter(({ id }) => id === group.rank).map((rank) => ({ ...group, rank })),
  );
  const numbers = ranked.map(({ id, name, rank, number }): Field => {
    const hint = `How many of the ${number} fight, with ${plainText(rankDice(rank))} each.`;
    return { kind: 'number', id, label: name, hint, min: 0, max: number, initial: number };
  });
  return {
    id: FOES,
    title: 'All the foes',
    help: 'One pool for the whole of the other side. The players win if they remove every die. Any that remain are rolled again as a wound pool.',
    fields: [...numbers, OTHERS],
    plan(choices) {
      // A result is kept, so it names ranks: a group's name is the GM's own text.
      const extras = ranked.flatMap(({ id, rank }) => {
        const number = Number(choices[id]);
        const dice = Array.from({ length: number }, () => rank.dice).flat();
        return number > 0 ? { label: `${rank.name} × ${number}`, dice } : [];
      });
      return planFoes([...extras, ...othersIn(choices)]);
    },
  };
}
