import { DEAD, hasDied, type Change } from '@/lib/engine/life';
import type { Pack } from '@/lib/engine/pack';
import type { Benefit } from '@/lib/engine/system';
import {
  Choice,
  List,
  raising,
  Score,
  Scores,
  Skills,
  sum,
  times,
  type ScoresSpec,
  type Trait,
} from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { GAME_LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { Refusal } from '@/lib/refusal';
import { Scope, type GameTrait, type Row } from './model';
import type { Names } from './names';
import { numberOf, valueOf, wordsOf } from './values';

// A game's traits as the kit's, from which the words for changes, the GM's adjustments and the lab's counts follow.

type Tables = Pack['tables'];

interface Named {
  names: Names;
}

/** Works out a formula that is only shown. A fault in it stops nothing: the check of the game reports it. */
export function shown<Result>(
  values: Values,
  work: (scope: Scope) => Result,
  instead: Result,
  most?: number,
): Result {
  try {
    return work(new Scope(values, {}, most));
  } catch (error) {
    if (error instanceof Refusal) return instead;
    throw error;
  }
}

/** A `show` is worked out for every score and every change. */
const SHOW_WORK = 100;

export const scoreInWords = ({ show }: GameTrait, score: number): string =>
  show ? shown({}, (scope) => scope.scoring(score, show), '?', SHOW_WORK) : wordsOf(score);

function scoresSpec(trait: GameTrait): Omit<ScoresSpec<Tables, Row>, 'rows'> {
  const { id, name, holds, better, min = -GAME_LIMITS.number, max = GAME_LIMITS.number } = trait;
  const lab = { group: holds === 'each' ? name : 'Numbers', banded: 'if wide' as const };
  return { id, better, show: (score) => scoreInWords(trait, score), gm: { min, max }, lab };
}

function skillsOf(trait: GameTrait): Scores<Tables, Row> {
  const { min = 0, max = 100 } = trait;
  return new Skills({
    ...scoresSpec(trait),
    rows: () => trait.rows,
    none: min - 1,
    effect: ({ name, move }) => `${name} ${move}`,
    gm: (_, { includes }) => ({ min: min - 1, max: includes.length > 0 ? min : max, minName: 'untrained' }),
  });
}

function derivedOf(trait: GameTrait): Trait<Tables> {
  const read = (values: Values): number =>
    shown(values, (scope) => numberOf(valueOf(trait, scope), scope), 0);
  const isNumber = shown({}, (scope) => typeof valueOf(trait, scope) === 'number', true);
  const scale = { id: trait.id, label: trait.name, group: 'Numbers', banded: 'if wide' as const, read };
  return { scales: () => (isNumber ? [scale] : []) };
}

/** The kit's lists only grow, and a game's may lose things too. */
function listOf({ id, byId, better }: GameTrait, list: List<Tables, Row>): Trait<Tables> {
  function shifts({ from, to }: Change): [string, number][] {
    const counts = new Map<string, number>();
    for (const [ids, step] of [
      [to, 1],
      [from, -1],
    ] as const)
      for (const each of Array.isArray(ids) ? ids : []) counts.set(each, (counts.get(each) ?? 0) + step);
    return [...counts].filter(([, count]) => count !== 0);
  }
  const inWords = ([row, count]: [string, number]): string =>
    `${count < 0 ? 'Lost ' : ''}${times(byId.get(row)?.name ?? row, Math.abs(count))}`;
  return {
    id,
    features: (tables) => list.features(tables),
    effect: (change) => (better !== 'neither' && shifts(change).map(inWords).join(', ')) || undefined,
    trend(change) {
      const grew = sum(shifts(change).map(([, count]) => count));
      return better === 'neither' || grew === 0
        ? 'neither'
        : grew > 0 === (better !== 'lower')
          ? 'gain'
          : 'loss';
    },
  };
}

const DEATH: Trait<Tables> = { id: DEAD, effect: () => 'Died', trend: () => 'loss' };

function kitTraitOf(trait: GameTrait, isSkills: boolean): Trait<Tables> {
  const { id, name, holds } = trait;
  const rows = (): Row[] => trait.rows;
  const leadsTo = (wanted: Row, { offer }: { offer: string }): boolean => offer === wanted.id;
  if (holds === 'formula') return derivedOf(trait);
  if (holds === 'number') return new Score({ ...(scoresSpec(trait) as object), id, name });
  if (holds === 'text') return { id, effect: ({ to }) => (to === undefined ? undefined : `${name}: ${to}`) };
  if (holds === 'one')
    return new Choice({ id, name, rows, lab: true, leadsTo, effect: (row) => `${name}: ${row.name}` });
  if (holds === 'list') return listOf(trait, new List({ id, name, rows, lab: true, leadsTo }));
  if (isSkills) return skillsOf(trait);
  const none = trait.untrained === undefined ? undefined : (trait.min ?? 0) - 1;
  return new Scores({ ...scoresSpec(trait), rows, none, blanks: none === undefined });
}

/** The first trait of skills, which the party view counts and a connection raises. */
export const skillTraitOf = ({ names }: Named): GameTrait | undefined =>
  names.traits.find(({ untrained, hidden }) => untrained !== undefined && !hidden);

export const kitTraitsOf = memo((game: Named): Trait<Tables>[] =>
  game.names.traits
    .filter(({ hidden }) => !hidden)
    .map((trait) => kitTraitOf(trait, trait === skillTraitOf(game)))
    .concat(DEATH),
);

/** A connection raises a skill no higher than this. */
export const HIGHEST_BENEFIT = 2;

export function benefitsOf(game: Named, values: Values, tables: Tables): Benefit[] {
  const trait = skillTraitOf(game);
  if (!trait || hasDied(values)) return [];
  const top = Math.min(HIGHEST_BENEFIT, trait.max ?? Infinity);
  return raising(
    skillsOf(trait),
    (level, { includes }) => includes.length === 0 && level < top && Math.max(level, 0) + 1,
  )(values, tables);
}
