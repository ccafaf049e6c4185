import type { Row } from './schema';

export const ids = (spaced: string): string[] => spaced.split(' ');

type Benefit = Omit<Row<'benefits'>, 'profession' | 'level'>;

/** A profession's benefits, from level A to F. */
export const ladder = (profession: string, benefits: Benefit[]): Row<'benefits'>[] =>
  benefits.map((benefit, index) => ({ profession, level: 'abcdef'.charAt(index), ...benefit }));
