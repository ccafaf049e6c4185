import { GAME_LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { allOf, counted, quoted, withMinus } from '@/lib/words';
import { idOf } from './ids';
import { Mistake } from './mistake';
import { Row, type GameTrait, type Scope, type Value } from './model';

// How a value is read as a number, a list or words, and what a character has of a row or a trait.

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

/** An empty place in a list of words. */
export const isNone = (value: Value): boolean => value === undefined || value === '' || value === 'none';

export const isTrue = (value: Value): boolean =>
  isList(value) ? value.length > 0 : !isNone(value) && !!value;

function reach(from: readonly Row[], next: (row: Row) => readonly Row[]): Row[] {
  const found = new Set(from);
  for (const row of found) for (const other of next(row)) found.add(other);
  return [...found];
}

/** The groups that a skill is in, and all else that is in those. */
const familyOf = memo((skill: Row) => {
  const groups = reach([skill], ({ within }) => within);
  return { groups, others: reach(groups, ({ includes }) => includes) };
});

/** Whether a skill that is not on the sheet counts as level 0, through a group. */
function isCovered(skill: Row, scope: Scope): boolean {
  if (skill.within.length + skill.includes.length === 0) return false;
  const { groups, others } = familyOf(skill);
  scope.spend(others.length >> 3);
  const levelOf = ({ valueId = '' }: Row): unknown => scope.values[valueId];
  return (
    groups.some((group) => levelOf(group) !== undefined) || others.some((other) => Number(levelOf(other)) > 0)
  );
}

export function scoreOf(row: Row, scope: Scope): number {
  const { trait, valueId } = row;
  if (!trait || !valueId)
    throw new Mistake(`${row.name} is not a number. Name one of its columns, after a dot.`);
  const score = scope.values[valueId];
  if (typeof score === 'number') return score;
  return trait.untrained === undefined || isCovered(row, scope) ? 0 : trait.untrained;
}

export function valueOf(trait: GameTrait, scope: Scope): Value {
  if (trait.holds === 'each') return trait.rows;
  if (trait.formula) {
    scope.enter(trait.name);
    const value = trait.formula(scope);
    scope.leave();
    return typeof value === 'number' ? fitted(trait, value) : value;
  }
  const value = scope.values[trait.id];
  if (trait.holds === 'number') return typeof value === 'number' ? value : 0;
  if (trait.holds === 'list') {
    const ids: readonly string[] = Array.isArray(value) ? value : [];
    scope.spend(ids.length);
    return ids.map((id) => trait.byId.get(id)).filter(Boolean);
  }
  if (typeof value !== 'string') return undefined;
  return trait.holds === 'one' ? trait.byId.get(value) : value;
}

/** Whether the character has a row: the skill at any level, the score above 0, the thing, or the choice. */
export function has(row: Row, scope: Scope): boolean {
  const { trait, valueId } = row;
  if (!trait) throw new Mistake(`No trait holds ${row.name}, so nobody can have it.`);
  if (!valueId) {
    const held = scope.values[trait.id];
    if (!Array.isArray(held)) return held === row.id;
    scope.spend(held.length >> 5);
    return held.includes(row.id);
  }
  return trait.untrained === undefined
    ? scoreOf(row, scope) > 0
    : valueId in scope.values || isCovered(row, scope);
}

/** What a score adds to a roll. */
export function modifierOf(trait: GameTrait | undefined, score: number, scope: Scope): number {
  if (!trait?.modifier) return score;
  scope.enter(`The modifier of ${trait.name}`);
  const modifier = scope.scoring(score, trait.modifier);
  scope.leave();
  return wholeOf(modifier);
}

/** Rounds down. */
export function wholeOf(number: number): number {
  if (Math.abs(number) <= GAME_LIMITS.number) return Math.floor(number + 1e-9) + 0;
  throw tooLarge();
}

export const tooLarge = (): Mistake =>
  new Mistake(`This comes to more than ${GAME_LIMITS.number.toLocaleString('en')}, the largest number.`);

/** A whole number within a trait's limits. */
export const fitted = ({ min = -Infinity, max = Infinity }: GameTrait, number: number): number =>
  wholeOf(Math.max(min, Math.min(max, number)));

export function numberOf(value: Value, scope: Scope): number {
  if (typeof value === 'number') return value;
  if (value instanceof Row) return scoreOf(value, scope);
  if (isList(value)) throw new Mistake('This is a list, where a number is wanted. Try count(…) or sum(…).');
  if (typeof value === 'boolean' || isNone(value)) return value === true ? 1 : 0;
  if (/^[+-]?\d{1,9}(\.\d+)?$/.test(String(value))) return Number(value);
  const hint = /\d/.test(String(value))
    ? ''
    : ' If a cell names a score, look that up, as in Stats[it.stat].';
  throw new Mistake(`${quoted(String(value))} is words, where a number is wanted.${hint}`);
}

export function listOf(value: Value, scope: Scope): readonly Value[] {
  if (!isList(value)) return isNone(value) ? [] : [value];
  if (value.length > GAME_LIMITS.list)
    throw new Mistake(`A list holds at most ${counted(GAME_LIMITS.list, 'thing')}.`);
  scope.spend(value.length);
  return value;
}

export function shortEnough(text: string): string {
  if (text.length <= GAME_LIMITS.text) return text;
  throw new Mistake(`This comes to more than ${counted(GAME_LIMITS.text, 'character')}, the longest text.`);
}

const FIGURES = new Intl.NumberFormat('en');

export function wordsOf(value: Value): string {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return 'no limit';
    const isShort = Number.isInteger(value) && Math.abs(value) < 1000;
    return isShort ? withMinus(value) : FIGURES.format(value).replace('-', '−');
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value instanceof Row) return value.name;
  if (isList(value)) return shortEnough(allOf(value.map(wordsOf).filter(Boolean)));
  return isNone(value) ? '' : String(value);
}

/** As `wordsOf`, for a formula, which pays for long texts and lists. */
export function wordsIn(value: Value, scope: Scope): string {
  const words = wordsOf(value);
  scope.spend((words.length >> 5) + (isList(value) ? value.length : 0));
  return words;
}

function isCalled(row: Row, text: string): boolean {
  if (row.name === text) return true;
  const id = idOf(text);
  return id === row.id || id === idOf(row.name);
}

/** A row is equal to its own name and to its score, and words are equal whatever their letter case. */
export function equal(a: Value, b: Value, scope: Scope): boolean {
  if (a === b) return true;
  if (isList(a) || isList(b))
    throw new Mistake('A list cannot be compared. To look in one, write "thing in list".');
  if (typeof a === 'number' || typeof b === 'number') return numberOf(a, scope) === numberOf(b, scope);
  if (typeof a === 'boolean' || typeof b === 'boolean') return isTrue(a) === isTrue(b);
  if (a === undefined || b === undefined) return isNone(a) && isNone(b);
  scope.spend(((a instanceof Row ? 0 : a.length) + (b instanceof Row ? 0 : b.length)) >> 5);
  if (a instanceof Row) return b instanceof Row ? a.id === b.id : isCalled(a, b);
  return b instanceof Row ? isCalled(b, a) : a.toLowerCase() === b.toLowerCase();
}
