import type { DiceReading, Pool } from './reading';

/** The notation for the dice alone, ignoring any reading: `[6, 6, 4]` is `2d6 + d4`. */
export function diceNotation(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((sides) => {
      const count = dice.filter((die) => die === sides).length;
      return `${count > 1 ? count : ''}d${sides}`;
    })
    .join(' + ');
}

function faceNotation(dice: readonly number[], digits = 1): string {
  // A stored table may use a real 66-sided die, which must not be mistaken for a d66 of tens and units.
  if (digits === 1) return diceNotation(dice).replace(/d66\b/, 'd66 (66 sides)');
  return `${dice.length > digits ? dice.length / digits : ''}d${dice.slice(0, digits).join('')}`;
}

/** `2d6 + d4`, `d66`, `4d6kh3` or `2d6×100`. */
export function poolNotation({ dice, reading: { keep, digits, times = 1 } = {} }: Pool): string {
  const faces = faceNotation(dice, digits);
  const after = `${keep ? `k${keep.end[0]}${keep.count}` : ''}${times > 1 ? `×${times}` : ''}`;
  return after && faces.includes('+') ? `(${faces})${after}` : faces + after;
}

/** Rolls that are made in one click. Those that are simply added up are written together. */
export function batchNotation(pools: readonly Pool[]): string {
  const summed = pools.flatMap(({ dice, reading }) => (reading ? [] : dice));
  const others = pools.filter(({ reading }) => reading);
  return [...others, ...(summed.length > 0 ? [{ dice: summed }] : [])].map(poolNotation).join(' + ');
}

/** For someone who does not know the notation: "Only the highest 3 count." Nothing for a plain sum. */
export function readingInWords({ keep, digits, times = 1 }: DiceReading = {}): string {
  const kept = keep && `Only the ${keep.end} ${keep.count > 1 ? `${keep.count} dice count` : 'die counts'}.`;
  const places = digits && `The dice are read as ${digits > 2 ? 'hundreds, ' : ''}tens and units.`;
  return [kept, places, times > 1 && `The roll is multiplied by ${times}.`].filter(Boolean).join(' ');
}
