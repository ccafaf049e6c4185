import { numberIn } from '@/lib/engine/life';
import type { Actor, ConditionRules, Move } from '@/lib/engine/play/move';
import { changing, reserve, sum, trackValue, type Track, type TrackChange } from '@/lib/kit';
import type { NovarionPack } from '../pack/schema';

type Hero = Actor<NovarionPack>;

const POOLS = { effort: 'Effort', 'sunblade-effort': 'Sunblade Effort' };

/** How long a point can be committed. */
const PERIODS = { active: 'While active', scene: 'For the scene', day: 'For the day' };

export type Period = keyof typeof PERIODS;

export const ALL_PERIODS = Object.keys(PERIODS) as Period[];

const committed = (pool: string, period: Period): Track => ({
  id: `${pool}/${period}`,
  name: 'Committed Effort',
  start: 0,
  hidden: true,
  tooLow: 'That Effort has come back already.',
});

const pointsIn = ({ play }: Hero, pool: string, period: Period): number =>
  trackValue(committed(pool, period), play);

const inWords = (points: number, period: Period): string => `${points} ${PERIODS[period].toLowerCase()}`;

/** What is free of each pool that the character has. */
const poolsOf = (hero: Hero): Track[] =>
  Object.entries(POOLS)
    .filter(([id]) => numberIn(hero.values, id) > 0)
    .map(([id, name]) =>
      reserve({
        id,
        name,
        max: numberIn(hero.values, id),
        note: ALL_PERIODS.filter((period) => pointsIn(hero, id, period) > 0)
          .map((period) => inWords(pointsIn(hero, id, period), period))
          .join(', '),
        lower: false,
        raise: false,
        tooLow: `All your ${name} is committed. A power needs a point that is free.`,
      }),
    );

/** Commits points, or frees them if they are below 0. What is free always moves with what is committed. */
function commit(hero: Hero, pool: Track, points: readonly (readonly [Period, number])[]): TrackChange[] {
  const amount = -sum(points.map(([, each]) => each));
  const after = trackValue(pool, { [pool.id]: (hero.play[pool.id] ?? 0) + amount });
  const character = hero.id;
  return [
    { character, id: pool.id, amount, words: `${pool.name} ${trackValue(pool, hero.play)} → ${after}` },
    ...points.map(([period, each]) => ({
      character,
      id: committed(pool.id, period).id,
      amount: each,
      words: '',
    })),
  ].filter((change) => change.amount !== 0);
}

/** Frees all that was committed for these periods. */
export const effortRegained = (hero: Hero, periods: readonly Period[]): TrackChange[] =>
  poolsOf(hero).flatMap((pool) =>
    commit(
      hero,
      pool,
      periods.map((period) => [period, -pointsIn(hero, pool.id, period)]),
    ),
  );

const movesOf = (hero: Hero, pool: Track): Move[] => [
  ...ALL_PERIODS.map((period): Move => ({
    id: `commit/${pool.id}/${period}`,
    title: PERIODS[period],
    help: 'Commit a point',
    vital: pool.id,
    stays: true,
    closed: trackValue(pool, hero.play) > 0 ? undefined : pool.tooLow,
    fields: [],
    plan: () => changing(`Committed ${inWords(1, period)}`, commit(hero, pool, [[period, 1]])),
  })),
  {
    id: `release/${pool.id}`,
    title: 'End a power',
    help: 'Frees a point that was committed while a power is active.',
    vital: pool.id,
    closed:
      pointsIn(hero, pool.id, 'active') > 0
        ? undefined
        : 'No power is active. Effort committed for a scene or a day comes back only when that ends.',
    fields: [],
    plan: () => changing('Ended a power', commit(hero, pool, [['active', -1]])),
  },
];

export const effort: ConditionRules<NovarionPack> = {
  tracks: (hero) =>
    poolsOf(hero).flatMap((pool) => [...ALL_PERIODS.map((period) => committed(pool.id, period)), pool]),
  moves: (hero) => poolsOf(hero).flatMap((pool) => movesOf(hero, pool)),
};
