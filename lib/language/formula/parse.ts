import jsep from 'jsep';
import { GAME_LIMITS } from '@/lib/limits';
import { counted, quoted } from '@/lib/words';
import { Mistake } from '../mistake';

// jsep only parses. It is set up here for formulas that read like a rulebook's: `Gun Combat + 2 >= 8 and not drafted`.

export type Tree = jsep.CoreExpression;

const PRECEDENCE = [
  ['or'],
  ['and'],
  ['=', '==', '!=', '<>', '≠', '<', '>', '<=', '>=', '≤', '≥', 'in'],
  ['&'],
  ['+', '-', '−', '–'],
  ['*', '×', '/', '÷', '%'],
];

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
jsep.removeAllLiterals();
PRECEDENCE.forEach((operators, level) =>
  operators.forEach((operator) => jsep.addBinaryOp(operator, level + 1)),
);
for (const operator of ['-', '−', '–', '+', 'not']) jsep.addUnaryOp(operator);

const REST = String.raw`[\p{L}\p{M}\p{N}_'’]*`;
const NO_OPERATOR = String.raw`(?!(?:and|or|not|in)(?![\p{L}\p{N}_'’-]))`;

/** Words with single spaces or hyphens between them. */
const NAME = new RegExp(String.raw`${NO_OPERATOR}\p{L}${REST}(?:(?:-| ${NO_OPERATOR})\p{L}${REST})*`, 'uy');

function gobbleName(parser: jsep.HookScope): jsep.Identifier | undefined {
  NAME.lastIndex = parser.index;
  const [name] = NAME.exec(parser.expr) ?? [];
  if (!name) return undefined;
  parser.index += name.length;
  return { type: 'Identifier', name };
}

jsep.hooks.add('gobble-token', function (found) {
  const name = gobbleName(this);
  if (!name) return;
  // The parser reads a column's name with this method, and has no hook for it.
  this.gobbleIdentifier = () => gobbleName(this) ?? this.throwError('Expected a name');
  found.node = this.gobbleTokenProperty(name);
});

/** Makes AND, Or and the like lower case, outside quotation marks. */
const plainOperators = (text: string): string =>
  text.replace(
    /"[^"]*"|(?<![^\s(])(and|or|not|in)(?=[\s(])/gi,
    (all, word?: string) => word?.toLowerCase() ?? all,
  );

const HINTS: [RegExp, string][] = [
  [/(?<![\p{L}"])\d*d\d|\b\dd\b/iu, 'A formula rolls no dice: use a roll, and name its result with "as".'],
  [/\d,\d{3}\b/, 'Write a number without commas.'],
  [/^[^([]*,/, 'Put [ and ] around a list.'],
  [/\sx\s/i, 'To multiply, write *.'],
  [/\sis\s|=>|=</i, 'To compare, write =, !=, <, <=, > or >=.'],
  [
    /\d\s*([+-]|or (more|less|higher|lower))$|^[\p{L} +]*\p{L} \d+$/iu,
    'A condition is written as Body >= 8, and a check’s target as Body 8+. To roll low, give the check "under: 8".',
  ],
  [/(^|\()\s*(and|or|in)\s/i, 'Write a name that has "and", "or", "not" or "in" in it with hyphens.'],
];

export function parseFormula(text: string): Tree {
  if (text.length > GAME_LIMITS.formula)
    throw new Mistake(`A formula is at most ${counted(GAME_LIMITS.formula, 'character')}.`);
  const plain = plainOperators(text.replace(/[“”]/g, '"').replaceAll('\u00A0', ' '));
  try {
    const tree = jsep(plain) as Tree;
    if (tree.type !== 'Compound') return tree;
  } catch {
    // The parser's own messages speak of tokens and expressions.
  }
  const hint =
    HINTS.find(([look]) => look.test(text.replace(/"[^"]*"/g, '""')))?.[1] ??
    'Check its brackets, and that there is a sign such as + or = between each two parts.';
  throw new Mistake(`${quoted(text)} cannot be read as a formula. ${hint}`);
}

/** `not age > 30` is parsed as `(not age) > 30`. This gives the comparison without its `not`, if it has one. */
export function withoutNot(tree: Tree): Tree | undefined {
  if (tree.type === 'UnaryExpression') return tree.operator === 'not' ? (tree.argument as Tree) : undefined;
  if (tree.type !== 'BinaryExpression' || tree.operator === 'and' || tree.operator === 'or') return undefined;
  const left = withoutNot(tree.left as Tree);
  return left && { ...tree, left };
}
