import { diceOf, readFormula } from '@/lib/dice/formula';
import { oddsOfTotal } from '@/lib/dice/odds';
import { readNotation } from '@/lib/dice/read-notation';
import type { Figure } from '@/lib/engine/figures';
import type { MoveResult, Plan } from '@/lib/engine/play/move';
import { bonusTotal, oddsBar, workings, type Bonus } from '@/lib/kit';
import { signed } from '@/lib/words';
import type { Attack } from '../rules/attacks';

/** An attack with all that applies to it, about to be rolled. */
export interface Strike {
  title: string;
  toHit: readonly Bonus[];
  damage: string;
  /** Added to its damage, and to any Shock. */
  toDamage: readonly Bonus[];
  shock?: Attack['shock'];
  /** The target's, where the table knows it. */
  armourClass?: number;
  /** A die of damage that a focus does on a miss, with nothing added. */
  onMiss?: { label: string; sides: number };
  /** A die that is added to the damage of a hit when the d20 shows this much. */
  onHigh?: { from: number; sides: number };
  /** It does its damage whether it hits or not. */
  explodes?: boolean;
}

const D20 = [20];

/** The odds are shown for these where no armour class is given. */
const SAMPLE_CLASSES = [10, 13, 15, 16, 18];

function oddsFigure({ toHit, armourClass }: Strike): Figure {
  const bonus = bonusTotal(toHit);
  return {
    kind: 'bars',
    title: `Chance to hit, at ${signed(bonus)}`,
    rows: (armourClass ? [armourClass] : SAMPLE_CLASSES).map((each) =>
      oddsBar(`AC ${each}`, oddsOfTotal(D20, each - bonus, Infinity)),
    ),
  };
}

/** The faces of a roll's dice, which are fixed beforehand whether or not they come to count. */
interface Faces {
  hit: number;
  /** What the weapon's dice come to, with what the sheet adds. */
  damage: number;
  high: number;
  miss: number;
}

function outcomeOf(strike: Strike, faces: Faces): MoveResult & { missed: boolean } {
  const { toHit, toDamage, shock, armourClass, onMiss, onHigh, explodes } = strike;
  const total = faces.hit + bonusTotal(toHit);
  const extras = [
    ...toDamage,
    ...(onHigh && faces.high ? [{ label: `a natural ${onHigh.from} or more`, value: faces.high }] : []),
  ];
  const damage = Math.max(0, faces.damage + bonusTotal(extras));
  const points = shock ? shock.points + bonusTotal(toDamage) : 0;
  const hitWords = workings([faces.hit], toHit);
  const damageWords = `${[`Damage ${faces.damage} on ${strike.damage}`, ...extras.map(({ label, value }) => `${label} ${signed(value)}`)].join(', ')}.`;
  const missWords = onMiss
    ? [`${onMiss.label} does ${faces.miss} on a miss${points ? ', besides any Shock' : ''}.`]
    : [];

  if (!armourClass) {
    const reach = shock?.armourClass === undefined ? 'any AC' : `AC ${shock.armourClass} or less`;
    const shockWords = points ? [`Shock: at least ${points} against ${reach}, hit or miss.`] : [];
    return {
      result: `${total} to hit, ${damage} damage`,
      details: [`${hitWords} ${damageWords}`, ...shockWords, ...missWords],
      missed: false,
    };
  }
  const shocked = armourClass <= (shock?.armourClass ?? Infinity) ? points : 0;
  const hit = total >= armourClass;
  const against = `${total} against AC ${armourClass}. ${hitWords}`;
  if (hit || explodes) {
    return {
      result: `${hit ? 'Hit' : 'Off target'}, ${Math.max(damage, shocked)} damage`,
      tone: hit ? 'good' : 'bad',
      details: [
        against,
        damageWords,
        ...(shocked > damage ? [`A hit does no less than its Shock of ${shocked}.`] : []),
      ],
      missed: false,
    };
  }
  const done = shocked + faces.miss;
  return {
    result: done > 0 ? `Missed, ${done} damage` : 'Missed',
    tone: 'bad',
    details: [against, ...(shocked ? [`Shock does ${shocked}.`] : []), ...missWords],
    missed: true,
  };
}

/** One roll holds the d20, the weapon's dice, and then any die for a high roll or a miss. */
export function planStrike(strike: Strike): Plan {
  const { title, armourClass, onMiss, onHigh } = strike;
  const formula = readNotation(strike.damage);
  const weapon = diceOf(formula);
  const highAt = 1 + weapon.length;
  const missAt = highAt + (onHigh ? 1 : 0);
  return {
    title,
    dice: [...D20, ...weapon, ...[onHigh, onMiss].flatMap((die) => die?.sides ?? [])],
    figures: () => [oddsFigure(strike)],
    read(faces) {
      const [hit = 0] = faces;
      const high = onHigh && hit >= onHigh.from ? (faces[highAt] ?? 0) : 0;
      const damage = readFormula(formula, faces.slice(1, highAt)).total;
      const { missed, ...result } = outcomeOf(strike, { hit, damage, high, miss: faces[missAt] ?? 0 });
      const counts = (place: number): boolean =>
        place === missAt ? missed || !armourClass : !missed && (place < highAt || high > 0);
      return { ...result, dropped: [...faces.keys()].filter((place) => place > 0 && !counts(place)) };
    },
  };
}
