import { looksLoaded } from '@/lib/dice/loaded';
import { diceIn, runOf, type Run, type Tally } from '@/lib/dice/luck';
import type { Db } from '../../db/transact';
import type { Seat } from '../../access/seats';
import { visibleRolls } from './rolls';

export interface DieLuck {
  tally: Tally;
  run: Run;
}

export interface LuckReport {
  /** Of the player asked for, or else of the whole table: those that look loaded first, then the most rolled. */
  dice: DieLuck[];
  /** How many rarer sizes of die are left out. */
  more: number;
  /** Each member who has rolled, with their run on the die that they have rolled most. */
  players: { id: string; sides: number; run: Run }[];
  /** Without a player, it is the whole table's die. */
  loaded: { player?: string; sides: number }[];
}

interface Series {
  player?: string;
  tally: number[];
}

const MAX_CHARTS = 12;

/** A series for each size of die, for the table and for each member, in the order that they began. */
async function readSeries(db: Db, seat: Seat): Promise<Series[]> {
  const groups = await db.roll.groupBy({
    by: ['byId', 'dice', 'faces'],
    where: { OR: visibleRolls(seat), kind: 'roll' },
    _count: true,
    orderBy: { _min: { id: 'asc' } },
  });
  const all = new Map<string, Series>();
  for (const group of groups) {
    const faces = JSON.parse(group.faces) as number[];
    for (const [index, sides] of (JSON.parse(group.dice) as number[]).entries()) {
      for (const player of sides > 1 ? [undefined, group.byId] : []) {
        const key = `${player} ${sides}`;
        const series = all.get(key) ?? { player, tally: Array<number>(sides).fill(0) };
        const face = (faces[index] ?? 1) - 1;
        series.tally[face] = (series.tally[face] ?? 0) + group._count;
        all.set(key, series);
      }
    }
  }
  return [...all.values()];
}

/** Counts the server's dice in every roll that the member may see, whatever became of the roll. */
export async function reportLuck(db: Db, seat: Seat, player?: string): Promise<LuckReport> {
  const all = await readSeries(db, seat);
  const flags = looksLoaded(all.map(({ tally }) => tally));
  const loaded = all.filter((_, index) => flags[index]);
  const mostRolled = all.toSorted((a, b) => diceIn(b.tally) - diceIn(a.tally));
  const asked = [...new Set([...loaded, ...mostRolled])].filter((series) => series.player === player);
  const mainDice = new Map(mostRolled.toReversed().map((series) => [series.player, series.tally]));
  return {
    dice: asked.slice(0, MAX_CHARTS).map(({ tally }) => ({ tally, run: runOf(tally) })),
    more: Math.max(0, asked.length - MAX_CHARTS),
    players: [...mainDice].flatMap(([id, tally]) =>
      id ? { id, sides: tally.length, run: runOf(tally) } : [],
    ),
    loaded: loaded.map((series) => ({ player: series.player, sides: series.tally.length })),
  };
}
