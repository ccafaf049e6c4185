import type jsep from 'jsep';
import { covers } from '@/lib/engine/prompts/roll';
import { GAME_LIMITS } from '@/lib/limits';
import { suggestion } from '@/lib/packs/workbook';
import { quoted } from '@/lib/words';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula, type GameHouseRule, type Scope, type Value } from '../model';
import { isReserved, type Meaning, type Names } from '../names';
import {
  equal,
  has,
  isNone,
  isTrue,
  listOf,
  modifierOf,
  numberOf,
  scoreOf,
  tooLarge,
  valueOf,
  wordsOf,
} from '../values';
import { flat, FUNCTIONS } from './functions';
import { operatorFor, plainSign } from './operators';
import { withoutNot, type Tree } from './parse';
import { checkComparison, checkJoined, meaningOf } from './slips';

// Turns a formula's tree into a function. It can reach only what the game has named.

/** Where a formula stands. */
export interface Setting {
  names: Names;
  /** Called for each house rule and working name that it reads. Without it, it may read none. */
  reads?(meaning: Meaning): void;
  /** Called for each row that it names. */
  mentions?(row: Row): void;
}

const WORDS = new Map<string, Formula>([
  ['yes', () => true],
  ['true', () => true],
  ['no', () => false],
  ['false', () => false],
  ['nothing', () => undefined],
  ['it', (scope) => scope.it],
  ['score', (scope) => scope.score],
  ['dead', (scope) => scope.values.dead === true],
]);

const houseValue =
  ({ rule: { id, default: usual } }: GameHouseRule): Formula =>
  ({ house }) =>
    (Object.hasOwn(house, id) ? (house[id] as Value) : usual) ?? Infinity;

/** With `asRow`, a score stands for its row and not for its number. */
function named(name: string, { names, reads, mentions }: Setting, asRow: boolean): Formula {
  const word = WORDS.get(name.toLowerCase());
  if (word) return word;
  const meaning = names.get(name);
  if (meaning.kind === 'row') {
    mentions?.(meaning);
    return meaning.valueId && !asRow ? (scope) => scoreOf(meaning, scope) : () => meaning;
  }
  if (meaning.kind === 'table') {
    names.lookedUp.add(meaning);
    return () => meaning.rows;
  }
  if (meaning.kind === 'trait') return (scope) => valueOf(meaning, scope);
  if (meaning.kind === 'routine') throw new Mistake(`${meaning.name} is a routine. Use it with "do".`);
  if (!reads)
    throw new Mistake(`Only a step can read ${quoted(name)}. Have a step set a trait, and use that here.`);
  reads(meaning);
  return meaning.kind === 'house' ? houseValue(meaning) : (scope) => scope.names.get(meaning.id);
}

/** Where yes or no is wanted, a row's name asks whether the character has it. */
export function compileTest(tree: Tree, setting: Setting): Formula<boolean> {
  if (tree.type === 'BinaryExpression' && (tree.operator === 'and' || tree.operator === 'or')) {
    checkJoined(tree, setting.names);
    const [left, right] = [compileTest(tree.left as Tree, setting), compileTest(tree.right as Tree, setting)];
    return tree.operator === 'and'
      ? (scope) => left(scope) && right(scope)
      : (scope) => left(scope) || right(scope);
  }
  const [formula, row] = [compile(tree, setting), meaningOf(tree, setting.names)];
  if (
    row?.kind === 'row' &&
    !isReserved(String(tree.name)) &&
    (!row.valueId || row.trait?.untrained !== undefined)
  )
    return (scope) => has(row, scope);
  return (scope) => isTrue(formula(scope));
}

/** Where a list is wanted, the name that a trait shares with a table means the table. */
export function compileRows(tree: Tree, setting: Setting): Formula {
  const table = tree.type === 'Identifier' && setting.names.tables.get(idOf(tree.name));
  return table ? () => table.rows : compile(tree, setting, true);
}

function column(object: Tree, name: string, setting: Setting): Formula {
  const { names } = setting;
  const [id, trait] = [idOf(name), meaningOf(object, names)];
  const of = compile(object, setting, true);
  names.columnsRead.add(id);
  if (id === 'modifier' && trait?.kind === 'trait' && trait.rows.length === 0)
    return (scope) => modifierOf(trait, numberOf(of(scope), scope), scope);
  if (id !== 'modifier' && !names.columns.has(id))
    throw new Mistake(
      `No table has a column ${quoted(name)}.${suggestion(name, [...names.columns.values()])}`,
    );
  return (scope) => {
    const value = of(scope);
    if (isNone(value)) return undefined;
    const row = typeof value === 'string' ? names.row(value) : value;
    if (!(row instanceof Row))
      throw new Mistake(`${quoted(wordsOf(value))} is not one row, so it has no ${name}.`);
    return id === 'modifier' && row.valueId
      ? modifierOf(row.trait, scoreOf(row, scope), scope)
      : row.cell(id);
  };
}

/** By name, by total in a table that has rolls, or else by place from 1. */
function lookUp(list: readonly Value[], key: Value, scope: Scope): Value {
  if (typeof key !== 'number') return list.find((each) => equal(each, key, scope));
  const [first] = list;
  if (!(first instanceof Row && first.table?.ranged && first.table.rows === list))
    return list[Math.floor(key) - 1];
  return first.table.rows.find(({ cells }) => covers(cells, key));
}

/** How many names, values and signs a part of a formula has. */
const sizeOf = (tree: unknown): number =>
  typeof tree === 'object' && tree !== null
    ? Object.values(tree).reduce<number>((size, part) => size + sizeOf(part), 'type' in tree ? 1 : 0)
    : 0;

function call({ callee, arguments: given }: jsep.CallExpression, setting: Setting): Formula {
  const name = callee.type === 'Identifier' ? String(callee.name) : '';
  const known = FUNCTIONS.get(name.toLowerCase());
  if (!known)
    throw new Mistake(
      `There is no function ${quoted(name)}.${suggestion(name, [...FUNCTIONS.keys()]) || ' Is a sign missing before the bracket?'}`,
    );
  if (given.length < known.takes[0] || given.length > known.takes[1])
    throw new Mistake(`Write it as ${known.usage}.`);
  const parts = given.map((each, place): Formula => {
    const how = place === known.test ? compileTest : known.tables ? compileRows : compile;
    const part = how(each as Tree, setting, known.rows);
    const work = known.repeats && place === 1 ? sizeOf(each) >> 2 : 0;
    return work > 0 ? (scope) => (scope.spend(work), part(scope)) : part;
  });
  return (scope) => known.call(scope, parts, setting.names);
}

function binary(tree: jsep.BinaryExpression, setting: Setting): Formula {
  const [sign, sides] = [plainSign(tree.operator), [tree.left, tree.right] as [Tree, Tree]];
  if (sign === 'and') return compileTest(tree, setting);
  checkComparison(tree, setting.names);
  // `skill = Pilot` asks which row it is, and `Grit = Wits` compares two scores.
  const areScores = sides.every((side) => (meaningOf(side, setting.names) as Row | undefined)?.valueId);
  const asRows = !areScores && ['=', '!=', 'in', '+', '-'].includes(sign);
  const [left, right] = [compile(sides[0], setting, asRows), compile(sides[1], setting, asRows)];
  if (sign === 'or') {
    return (scope) => {
      const first = left(scope);
      return isTrue(first) ? first : right(scope);
    };
  }
  const operator = operatorFor(sign);
  return (scope) => operator(left(scope), right(scope), scope);
}

export function compile(tree: Tree, setting: Setting, asRow = false): Formula {
  const denied = withoutNot(tree);
  if (denied) {
    const test = compileTest(denied, setting);
    return (scope) => !test(scope);
  }
  switch (tree.type) {
    case 'Literal': {
      const value = tree.value as Value;
      if (typeof value === 'number' && value > GAME_LIMITS.number) throw tooLarge();
      const row = typeof value === 'string' && setting.names.row(value);
      if (row) setting.mentions?.(row);
      return () => value;
    }
    case 'Identifier':
      return named(tree.name, setting, asRow);
    case 'UnaryExpression': {
      const [of, sign] = [compile(tree.argument as Tree, setting), tree.operator === '+' ? 1 : -1];
      return (scope) => sign * numberOf(of(scope), scope) + 0;
    }
    case 'BinaryExpression':
      return binary(tree, setting);
    case 'CallExpression':
      return call(tree, setting);
    case 'ArrayExpression': {
      const items = tree.elements.flatMap((item) => (item ? compile(item as Tree, setting, true) : []));
      return (scope) =>
        flat(
          items.map((item) => item(scope)),
          scope,
        );
    }
    case 'MemberExpression': {
      if (!tree.computed) return column(tree.object as Tree, String(tree.property.name), setting);
      const table = setting.names.tables.get(idOf(String(tree.object.name)));
      if (table) setting.names.lookedUp.add(table);
      const [list, key] = [
        compileRows(tree.object as Tree, setting),
        compile(tree.property as Tree, setting),
      ];
      return (scope) => lookUp(listOf(list(scope), scope), key(scope), scope);
    }
    default:
      throw new Mistake(
        'A formula has no ? or stray comma. To choose between two things, write if(condition, a, b).',
      );
  }
}
