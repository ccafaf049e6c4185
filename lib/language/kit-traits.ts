import type { Pack } from '@/lib/engine/pack';
import type { Benefit } from '@/lib/engine/system';
import { Choice, List, raising, Score, Scores, Skills, type ScoresSpec, type Trait } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { GAME_LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { Refusal } from '@/lib/refusal';
import type { WrittenGame } from './game';
import { Scope, type GameTrait, type Row } from './model';
import { numberOf, valueOf, wordsOf } from './values';

// A game's traits as the kit's, from which the words for changes, the GM's adjustments and the lab's counts follow.

type Tables = Pack['tables'];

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

/** The lab counts a number in bands unless it keeps to a range as small as this. */
const SMALL_RANGE = 200;

const isBanded = ({ min = 0, max = Infinity }: GameTrait): boolean => max - min > SMALL_RANGE;

function scoresSpec(trait: GameTrait): Omit<ScoresSpec<Tables, Row>, 'rows'> {
  const { id, name, holds, better, min = -GAME_LIMITS.number, max = GAME_LIMITS.number } = trait;
  const lab = { group: holds === 'each' ? name : 'Numbers', banded: isBanded(trait) };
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
  const isNumber = shown({}, (scope) => typeof valueOf(trait, scope) === 'number', false);
  const scale = { id: trait.id, label: trait.name, group: 'Numbers', banded: isBanded(trait), read };
  return { scales: () => (isNumber ? [scale] : []) };
}

function kitTraitOf(trait: GameTrait, isSkills: boolean): Trait<Tables> {
  const { id, name, holds } = trait;
  const rows = (): Row[] => trait.rows;
  const leadsTo = (wanted: Row, { offer }: { offer: string }): boolean => offer === wanted.id;
  if (holds === 'formula') return derivedOf(trait);
  if (holds === 'number') return new Score({ ...(scoresSpec(trait) as object), id, name });
  if (holds === 'text') return { id, effect: ({ to }) => (to === undefined ? undefined : `${name}: ${to}`) };
  if (holds === 'one')
    return new Choice({ id, name, rows, lab: true, leadsTo, effect: (row) => `${name}: ${row.name}` });
  if (holds === 'list') {
    const harms = (): boolean => trait.better === 'lower';
    return new List({
      id,
      name,
      rows,
      lab: true,
      leadsTo,
      harms,
      effect: trait.better === 'neither' ? undefined : (row) => row.name,
    });
  }
  if (isSkills) return skillsOf(trait);
  const none = trait.untrained === undefined ? undefined : (trait.min ?? 0) - 1;
  return new Scores({ ...scoresSpec(trait), rows, none, blanks: none === undefined });
}

/** The first trait of skills, which the party view counts and a connection raises. */
export const skillTraitOf = ({ names }: WrittenGame): GameTrait | undefined =>
  names.traits.find(({ untrained, hidden }) => untrained !== undefined && !hidden);

export const kitTraitsOf = memo((game: WrittenGame): Trait<Tables>[] =>
  game.names.traits
    .filter(({ hidden }) => !hidden)
    .map((trait) => kitTraitOf(trait, trait === skillTraitOf(game))),
);

/** A connection raises a skill no higher than this. */
export const HIGHEST_BENEFIT = 2;

export function benefitsOf(game: WrittenGame, values: Values, tables: Tables): Benefit[] {
  const trait = skillTraitOf(game);
  if (!trait || values.dead) return [];
  const top = Math.min(HIGHEST_BENEFIT, trait.max ?? Infinity);
  return raising(
    skillsOf(trait),
    (level, { includes }) => includes.length === 0 && level < top && Math.max(level, 0) + 1,
  )(values, tables);
}
