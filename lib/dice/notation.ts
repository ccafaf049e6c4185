/** `[6, 6, 4]` reads `2d6 + d4`. */
export function diceNotation(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((sides) => {
      const count = dice.filter((die) => die === sides).length;
      return `${count > 1 ? count : ''}d${sides}`;
    })
    .join(' + ');
}
