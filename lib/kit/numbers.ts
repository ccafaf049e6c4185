export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));
