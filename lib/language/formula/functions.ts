import { oddsIn, percentOf, shareOf, type Odds } from '@/lib/dice/odds';
import { sum } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { lowered, quoted, spelled, withArticle } from '@/lib/words';
import { diceIn } from '../dice';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula, type Scope, type Value } from '../model';
import type { Names } from '../names';
import {
  equal,
  has,
  isList,
  isTrue,
  listOf,
  numberOf,
  shortEnough,
  wholeOf,
  wordsIn,
  wordsOf,
} from '../values';

export interface GameFunction {
  /** How it is written, and what it gives. The editor shows both. */
  usage: string;
  about: string;
  /** The fewest and the most things in its brackets. */
  takes: [number, number];
  /** A score that is named in its brackets stands for its row, and not for its number. */
  rows?: true;
  /** A name that a trait shares with a table stands for the table. */
  tables?: true;
  /** The second thing in its brackets is worked out for each of the first. */
  repeats?: true;
  /** The place in its brackets, from 0, of a condition. */
  test?: number;
  call(scope: Scope, given: readonly Formula[], names: Names): Value;
}

const NOTHING: Formula = () => undefined;

const inHundred = memo((odds: Odds) => Math.round(shareOf(odds) * 100));

function rowIn(value: Value, names: Names): Row {
  const row = typeof value === 'string' ? names.row(value) : value;
  if (row instanceof Row) return row;
  throw new Mistake(`“${wordsOf(value) || 'Nothing'}” is not a row of a table.`);
}

function numbers(scope: Scope, given: readonly Formula[]): number[] {
  const all: number[] = [];
  for (const each of given)
    for (const value of listOf(each(scope) ?? 0, scope)) all.push(numberOf(value, scope));
  return all;
}

const onNumbers = (usage: string, about: string, work: (all: number[]) => number): GameFunction => ({
  usage,
  about,
  takes: [1, 30],
  call: (scope, given) => work(numbers(scope, given)),
});

const onNumber = (usage: string, about: string, work: (number: number) => Value): GameFunction => ({
  usage,
  about,
  takes: [1, 1],
  call: (scope, [first = NOTHING]) => work(numberOf(first(scope), scope)),
});

const onWords = (usage: string, about: string, work: (words: string) => string): GameFunction => ({
  usage,
  about,
  takes: [1, 1],
  rows: true,
  call: (scope, [first = NOTHING]) => shortEnough(work(wordsIn(first(scope), scope))),
});

/** A list holds no lists, so that its length is all of its size. */
export function flat(values: readonly Value[], scope: Scope): readonly Value[] {
  const all: Value[] = [];
  for (const value of values) {
    if (isList(value)) all.push(...listOf(value, scope));
    else all.push(value);
  }
  return listOf(all, scope);
}

export const FUNCTIONS = new Map<string, GameFunction>(
  Object.entries({
    if: {
      usage: 'if(condition, then, otherwise)',
      about: 'The second if the first is true, and else the third, or nothing.',
      takes: [2, 3],
      test: 0,
      call: (scope, [test = NOTHING, then = NOTHING, otherwise = NOTHING]) =>
        (isTrue(test(scope)) ? then : otherwise)(scope),
    },
    min: onNumbers('min(a, b)', 'The lowest.', (all) => all.reduce((a, b) => Math.min(a, b), all[0] ?? 0)),
    max: onNumbers('max(a, b)', 'The highest.', (all) => all.reduce((a, b) => Math.max(a, b), all[0] ?? 0)),
    sum: onNumbers('sum(list)', 'All added up.', sum),
    floor: onNumber('floor(number)', 'Rounded down.', wholeOf),
    ceil: onNumber('ceil(number)', 'Rounded up.', (number) => 0 - wholeOf(-number)),
    round: onNumber('round(number)', 'Rounded to the nearest, with a half going up.', (number) =>
      wholeOf(number + 0.5),
    ),
    abs: onNumber('abs(number)', 'Without its minus sign.', Math.abs),
    has: {
      usage: 'has(row)',
      about: 'Whether the character has that skill, thing or choice.',
      takes: [1, 1],
      rows: true,
      call: (scope, [row = NOTHING], names) => has(rowIn(row(scope), names), scope),
    },
    count: {
      usage: 'count(list, thing)',
      about: 'How many are in the list, or how often one thing is.',
      takes: [1, 2],
      rows: true,
      call(scope, [list = NOTHING, thing]) {
        const [all, wanted] = [listOf(list(scope), scope), thing?.(scope)];
        return thing ? all.filter((each) => equal(each, wanted, scope)).length : all.length;
      },
    },
    where: {
      usage: 'where(list, condition)',
      about: 'Those of the list for which the condition is true. Each in turn is "it".',
      takes: [2, 2],
      repeats: true,
      test: 1,
      call: (scope, [list = NOTHING, test = NOTHING]) =>
        listOf(list(scope), scope).filter((each) => isTrue(scope.about(each, test))),
    },
    each: {
      usage: 'each(list, formula)',
      about: 'The formula, for each of the list. Each in turn is "it".',
      takes: [2, 2],
      repeats: true,
      call: (scope, [list = NOTHING, work = NOTHING]) =>
        flat(
          listOf(list(scope), scope).map((each) => scope.about(each, work)),
          scope,
        ),
    },
    distinct: {
      usage: 'distinct(list)',
      about: 'The list with nothing in it twice.',
      takes: [1, 1],
      call: (scope, [list = NOTHING]) => [...new Set(listOf(list(scope), scope))],
    },
    rows: {
      usage: 'rows(table)',
      about: 'All the rows of a table, where its name alone would mean a trait that shares it.',
      takes: [1, 1],
      tables: true,
      call: (scope, [table = NOTHING]) => listOf(table(scope), scope),
    },
    cycle: {
      usage: 'cycle(list, number)',
      about: 'The thing at that place in the list, which starts again after its end. It varies a story.',
      takes: [2, 2],
      call(scope, [list = NOTHING, place = NOTHING]) {
        const all = listOf(list(scope), scope);
        return all.at((wholeOf(numberOf(place(scope), scope)) - 1) % all.length);
      },
    },
    odds: {
      usage: 'odds("Title")',
      about: 'The chance in 100 of passing the check of that title, or nothing if it has no target.',
      takes: [1, 1],
      call(scope, [first = NOTHING], names) {
        const title = wordsIn(first(scope), scope);
        const oddsOf = names.odds.get(idOf(title));
        if (!oddsOf) throw new Mistake(`No check has the title ${quoted(title)}.`);
        scope.enter(`The check ${quoted(title)}`);
        const odds = oddsOf(scope);
        scope.leave();
        return odds && inHundred(odds);
      },
    },
    chance: {
      usage: 'chance("2d6", least, most)',
      about: 'The chance of a total from the least up, or between the two, as words: 42%.',
      takes: [2, 3],
      call(scope, [dice = NOTHING, least = NOTHING, most]) {
        const pool = diceIn(wordsIn(dice(scope), scope));
        scope.spend(20 + pool.work);
        const { ways, plus } = pool;
        const top = most ? numberOf(most(scope), scope) : Infinity;
        return percentOf(oddsIn(ways, numberOf(least(scope), scope) - plus, top - plus));
      },
    },
    full: {
      usage: 'full(formula)',
      about: 'In play, what it would come to with every track at its start: "Grit < full(Grit)".',
      takes: [1, 1],
      call: (scope, [work = NOTHING]) => scope.unhurt(work),
    },
    a: onWords('a(words)', 'With "a" or "an" in front.', withArticle),
    lower: onWords('lower(words)', 'As a common noun: "gun combat".', lowered),
    spelled: {
      usage: 'spelled(number, "year")',
      about: 'A count in words: "one year", "four years".',
      takes: [2, 2],
      call: (scope, [count = NOTHING, noun = NOTHING]) =>
        shortEnough(spelled(numberOf(count(scope), scope), wordsIn(noun(scope), scope))),
    },
    digit: onNumber('digit(number)', 'As one character, with 10 as A, 11 as B and so on.', (number) =>
      Math.max(0, Math.min(35, wholeOf(number)))
        .toString(36)
        .toUpperCase(),
    ),
  } satisfies Record<string, GameFunction>),
);
