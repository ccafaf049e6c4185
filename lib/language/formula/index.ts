import { isCells } from '@/lib/packs/tree';
import { diceIn, type Dice } from '../dice';
import { idOf } from '../ids';
import { at, Mistake } from '../mistake';
import type { Formula, Scope } from '../model';
import { itemsIn, read, words, type Part } from '../parts';
import { isTrue, numberOf, shortEnough, wordsIn } from '../values';
import { compile, compileRows, compileTest, type Setting } from './compile';
import { flat } from './functions';
import { parseFormula, type Tree } from './parse';

export type { Setting } from './compile';

type Compiler = (tree: Tree, setting: Setting) => Formula;

/** In `has(In debt)` and `has(9mm pistol)`, the name would not be parsed as one. */
const withRowsQuoted = (text: string, { names }: Setting): string =>
  text.replace(/(?<=\bhas\()[^().[\]"“”]+(?=\))/gi, (name) =>
    /\d|(^|\s)(and|or|not|in)(\s|$)|[&/,!]/i.test(name) && names.find(name)?.kind === 'row'
      ? `"${name.trim()}"`
      : name,
  );

function compiled(part: Part, setting: Setting, how: Compiler): Formula {
  const { value, path } = part;
  if (Array.isArray(value)) {
    const items = itemsIn(part).map((item) => compiled(item, setting, compileRows));
    return (scope) =>
      flat(
        items.map((item) => item(scope)),
        scope,
      );
  }
  if (isCells(value)) throw new Mistake('A formula is written without { and }, and has no colon.', path);
  if (typeof value !== 'string') return () => (value ?? undefined) as number | boolean | undefined;
  // A name alone needs no parsing, and so may hold digits, signs and words such as "and".
  const isName =
    /^[^-+−–"'(]/.test(value) && !/[<>=+*/.[\]]|\s[-−–]\s/.test(value) && setting.names.find(value);
  const formula = at(path, () =>
    how(isName ? { type: 'Identifier', name: value } : parseFormula(withRowsQuoted(value, setting)), setting),
  );
  const work = 1 + (value.length >> 5);
  return (scope) => {
    scope.at = path;
    scope.spend(work);
    return formula(scope);
  };
}

/** A formula, or a list of them. A score that it names is its number. */
export const formulaIn = (part: Part, setting: Setting): Formula => compiled(part, setting, compile);

/** A formula for one row or many. A score that it names is its row. */
export const rowsIn = (part: Part, setting: Setting): Formula => compiled(part, setting, compileRows);

export function numberIn(part: Part, setting: Setting): Formula<number> {
  const formula = formulaIn(part, setting);
  return (scope) => numberOf(formula(scope), scope);
}

export function conditionIn(part: Part, setting: Setting): Formula<boolean> {
  const formula = compiled(part, setting, compileTest);
  return (scope) => isTrue(formula(scope));
}

/** Words count as work, so that a step cannot show a long text for each of a thousand rows. */
function paidFor(text: string, scope: Scope): string {
  scope.spend(text.length >> 3);
  return text;
}

/** Words with formulas in braces: "Joined the {career}." */
export function textIn(part: Part, setting: Setting): Formula<string> {
  const text = read(words, part);
  if (!/[{}]/.test(text)) return (scope) => paidFor(text, scope);
  const pieces = text.split(/\{([^{}]*)\}/).map((piece, index) => {
    if (index % 2) return formulaIn({ value: piece.trim(), path: part.path }, setting);
    if (/[{}]/.test(piece)) throw new Mistake('Each { needs its }, with a formula between them.', part.path);
    return piece;
  });
  return (scope) => {
    let whole = '';
    for (const piece of pieces) whole += typeof piece === 'string' ? piece : wordsIn(piece(scope), scope);
    const paid = paidFor(shortEnough(whole), scope).trim();
    return paid.includes('  ') ? paid.replace(/ {2,}/g, ' ') : paid;
  };
}

/** Text with its formulas left out. */
export const fixedWords = (text: string): string => text.replace(/\s*\{[^{}]*\}/g, '').trim();

/** Dice notation, which may have formulas in braces: "{Level}d6". */
export function diceFormulaIn(part: Part, setting: Setting): Formula<Dice> {
  const text = read(words, part);
  if (!text.includes('{')) {
    const dice = at(part.path, () => diceIn(text));
    return () => dice;
  }
  const notation = textIn(part, setting);
  return (scope) => {
    scope.spend(20);
    return diceIn(notation(scope));
  };
}

/** The column that a formula ends in, such as `service` in `career.service[2]`. */
export function columnIn({ value }: Part): string | undefined {
  const [, column] = /\.([^.()[\]]+)(\[[^[\]]*\])?$/.exec(String(value)) ?? [];
  return column && idOf(column);
}
