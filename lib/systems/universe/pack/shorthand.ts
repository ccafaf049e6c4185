import type { Row } from './schema';

/** "Laser/stun pistol" has the id `laser-stun-pistol`. */
export const named = (name: string): { id: string; name: string } => ({
  id: name.toLowerCase().replace(/[ /]/g, '-'),
  name,
});

export const ids = (spaced: string): string[] => spaced.split(' ');

type Benefit = Omit<Row<'benefits'>, 'profession' | 'level'>;

/** A profession's benefits, from level A to F. */
export const ladder = (profession: string, benefits: Benefit[]): Row<'benefits'>[] =>
  benefits.map((benefit, index) => ({ profession, level: 'abcdef'.charAt(index), ...benefit }));
