import { PHYSICAL, present, type Physical, type Played } from './body';

/** `armor` is the Armor Result for one fire, for two, for three or four, and for more. */
type HitRow = [upTo: number, points: number, of: Physical, armor: [number, number, number, number]];

const HIT_TABLE: HitRow[] = [
  [1, 0, 'st', [0, 0, 0, 0]],
  [2, 1, 'st', [0, 0, 0, 0]],
  [3, 1, 'dx', [0, 0, 0, 0]],
  [4, 2, 'en', [1, 0, 0, 0]],
  [5, 2, 'ay', [1, 0, 0, 0]],
  [6, 3, 'en', [1, 1, 0, 0]],
  [7, 3, 'st', [2, 1, 0, 0]],
  [8, 4, 'en', [2, 1, 1, 0]],
  [9, 4, 'ay', [2, 1, 1, 0]],
  [10, 5, 'en', [2, 1, 1, 0]],
  [11, 5, 'st', [2, 1, 1, 1]],
  [12, 6, 'en', [3, 2, 1, 1]],
  [13, 6, 'dx', [3, 2, 1, 1]],
  [14, 7, 'en', [3, 2, 1, 1]],
  [15, 7, 'ay', [3, 2, 1, 1]],
  [16, 8, 'en', [3, 2, 2, 1]],
  [17, 8, 'st', [4, 3, 2, 1]],
  [18, 9, 'en', [4, 3, 2, 2]],
  [19, 9, 'ay', [4, 3, 2, 2]],
  [20, 10, 'en', [4, 3, 3, 2]],
  [21, 10, 'st', [4, 3, 3, 2]],
  [22, 11, 'en', [5, 4, 3, 2]],
  [23, 11, 'dx', [5, 4, 3, 2]],
  [24, 12, 'en', [5, 4, 3, 3]],
  [26, 13, 'st', [5, 4, 3, 3]],
  [28, 14, 'en', [5, 4, 4, 3]],
  [30, 15, 'ay', [5, 4, 4, 3]],
  [33, 16, 'en', [6, 5, 4, 4]],
  [37, 17, 'st', [6, 5, 5, 4]],
  [Infinity, 18, 'en', [6, 6, 5, 5]],
];

/** By how far the Armor Result passes the Defense Rating. */
const ARMOR_DAMAGE = [
  'takes superficial damage, and both its ratings drop by 1',
  'takes light damage, and both its ratings drop by 1',
  'takes heavy damage, and both its ratings drop by 2',
  'is partly destroyed, and both its ratings drop by 3',
];

export interface Hit {
  /** What it takes off each characteristic, in the order that it reaches them. */
  losses: [Physical, number][];
  armor?: string;
}

/** What a characteristic cannot take goes on down the table, and from its last row to Strength. */
function spill(who: Played, points: number, rows: readonly HitRow[]): Hit['losses'] {
  const losses: Hit['losses'] = [];
  let left = points;
  for (const id of new Set([...rows.map(([, , of]) => of), PHYSICAL[0]])) {
    const taken = Math.min(left, present(who, id));
    if (taken > 0) losses.push([id, taken]);
    left -= taken;
  }
  return losses;
}

export function hitAt(who: Played, total: number, fires: number, defense: number): Hit {
  const rows = HIT_TABLE.filter(([upTo]) => upTo >= total);
  const [, points = 0, , results = []] = rows[0] ?? [];
  if (defense === 0) return { losses: spill(who, points, rows) };
  const past = (results[[1, 2, 4, Infinity].findIndex((most) => fires <= most)] ?? 0) - defense;
  return {
    losses: past > 0 ? spill(who, points - defense, rows) : [],
    armor: `The armor ${past < 0 ? 'is unharmed' : (ARMOR_DAMAGE[past] ?? 'is destroyed')}.`,
  };
}
