import { GAME_LIMITS } from '@/lib/limits';
import { Mistake } from '../mistake';
import type { Scope, Value } from '../model';
import { equal, isList, listOf, numberOf, shortEnough, tooLarge, wordsIn } from '../values';
import { flat } from './functions';

type Operator = (a: Value, b: Value, scope: Scope) => Value;

/** A house rule with no limit is infinite, and stays so. */
const arithmetic =
  (work: (a: number, b: number) => number): Operator =>
  (a, b, scope) => {
    const result = work(numberOf(a, scope), numberOf(b, scope));
    if (Math.abs(result) <= GAME_LIMITS.number || Math.abs(result) === Infinity) return result;
    throw tooLarge();
  };

const comparing =
  (work: (a: number, b: number) => boolean): Operator =>
  (a, b, scope) =>
    work(numberOf(a, scope), numberOf(b, scope));

function divisor(number: number): number {
  if (Math.abs(number) < 1e-9) throw new Mistake('This divides by 0.');
  return number;
}

const add = arithmetic((a, b) => a + b);
const subtract = arithmetic((a, b) => a - b);

/** Takes one of each thing out of a list. */
function without(list: readonly Value[], things: Value, scope: Scope): readonly Value[] {
  return listOf(things, scope).reduce<readonly Value[]>((rest, thing) => {
    const place = listOf(rest, scope).findIndex((each) => equal(each, thing, scope));
    return place < 0 ? rest : rest.toSpliced(place, 1);
  }, list);
}

const SAME: Record<string, string> = {
  '==': '=',
  '<>': '!=',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
};

const OPERATORS: Record<string, Operator> = {
  '+': (a, b, scope) => (isList(a) || isList(b) ? flat([a ?? [], b ?? []], scope) : add(a, b, scope)),
  '-': (a, b, scope) => (isList(a) ? without(a, b, scope) : subtract(a, b, scope)),
  '&': (a, b, scope) => shortEnough(wordsIn(a, scope) + wordsIn(b, scope)),
  '*': arithmetic((a, b) => a * b),
  '/': arithmetic((a, b) => a / divisor(b)),
  '%': arithmetic((a, b) => a % divisor(b)),
  '<': comparing((a, b) => a < b),
  '>': comparing((a, b) => a > b),
  '<=': comparing((a, b) => a <= b),
  '>=': comparing((a, b) => a >= b),
  '=': equal,
  '!=': (a, b, scope) => !equal(a, b, scope),
  in: (a, b, scope) => listOf(b, scope).some((each) => equal(a, each, scope)),
};

export const plainSign = (sign: string): string => SAME[sign] ?? sign;

export function operatorFor(sign: string): Operator {
  const operator = OPERATORS[plainSign(sign)];
  if (!operator) throw new Mistake(`A formula has no ${sign}.`);
  return operator;
}
