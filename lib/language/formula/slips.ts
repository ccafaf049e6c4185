import type jsep from 'jsep';
import { suggestion } from '@/lib/packs/workbook';
import { quoted } from '@/lib/words';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import type { Row } from '../model';
import type { Meaning, Names } from '../names';
import { isNone } from '../values';
import { plainSign } from './operators';
import type { Tree } from './parse';

// Formulas that can be worked out, but never to what their writer meant.

const ORDERS = ['<', '>', '<=', '>='];
const EQUALS = ['=', '!='];

export const meaningOf = (tree: Tree, names: Names): Meaning | undefined =>
  tree.type === 'Identifier' ? names.find(tree.name) : undefined;

const uses = (tree: Tree, signs: readonly string[]): tree is jsep.BinaryExpression =>
  tree.type === 'BinaryExpression' && signs.includes(plainSign(tree.operator));

/** `Home = "Marz"` */
function checkAnswer(subject: Tree, answer: Tree, names: Names): void {
  const [meaning, text] = [meaningOf(subject, names), answer.type === 'Literal' && answer.value];
  if (typeof text !== 'string' || !idOf(text) || isNone(text)) return;
  const rows: readonly Pick<Row, 'id' | 'name'>[] | undefined =
    meaning?.kind === 'working'
      ? meaning.answers
      : meaning?.kind === 'trait' && meaning.holds === 'one'
        ? meaning.rows
        : undefined;
  if (!rows || rows.some(({ id, name }) => [id, idOf(name)].includes(idOf(text)))) return;
  const all = rows.map(({ name }) => name);
  throw new Mistake(`${subject.name} is never ${quoted(text)}.${suggestion(text, all)}`);
}

export function checkComparison(tree: jsep.BinaryExpression, names: Names): void {
  const [left, right, sign] = [tree.left as Tree, tree.right as Tree, plainSign(tree.operator)];
  if (ORDERS.includes(sign) && uses(left, ORDERS))
    throw new Mistake('Compare two things at a time, as in "Body > 1 and Body < 5".');
  if (!EQUALS.includes(sign)) return;
  checkAnswer(left, right, names);
  checkAnswer(right, left, names);
}

/** In a condition, `Body = 1 or 2` and `job = Scout or Clerk`. */
export function checkJoined(tree: jsep.BinaryExpression, names: Names): void {
  let [before, after] = [tree.left as Tree, tree.right as Tree];
  if (uses(before, ['and', 'or'])) before = before.right as Tree;
  if (uses(after, ['and'])) after = after.left as Tree;
  if (!uses(before, [...EQUALS, ...ORDERS])) return;
  const [first, second] = [before.right as Tree, after].map((each) => meaningOf(each, names));
  const areAlike = first?.kind === 'row' && second?.kind === 'row' && first.table === second.table;
  if (after.type === 'Literal' || areAlike)
    throw new Mistake(
      `Write each side of "${tree.operator}" in full, as in "Body = 1 or Body = 2". Or look in a list: "Body in [1, 2]".`,
    );
}
