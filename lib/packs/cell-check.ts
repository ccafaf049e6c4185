import { tableDiceProblem } from '@/lib/dice/table-dice';
import { counted } from '@/lib/words';
import type { Workbook } from './workbook';
import { missingEntries } from './companions';
import { coverageProblems } from './coverage';
import type { Problem, Problems } from './problem';
import { fieldOf, isOwnId, type ListShape, type NumberShape, type Shape, type TextShape } from './shape';
import { cellsOf, isBlank, itemsOf, nodesIn, type Node } from './tree';
import { entryName, inWords, keysOf } from './words';

const figure = (number: number): string => number.toLocaleString('en');

export function numberProblem({ min, max, step }: NumberShape, value: number): string | undefined {
  if (Math.abs(value / step - Math.round(value / step)) > 1e-6)
    return step === 1 ? 'This must be a whole number.' : `This goes in steps of ${step}.`;
  return value < min || value > max ? `This must be from ${figure(min)} to ${figure(max)}.` : undefined;
}

export function textProblem(
  { max, pattern, isId, description }: TextShape,
  value: string,
): string | undefined {
  if (value.length > max) return `This is at most ${counted(max, 'character')}.`;
  if (/[^\P{Cc}\n]|\p{Cs}/u.test(value)) return 'This holds a control character.';
  if (!pattern || pattern.test(value)) return undefined;
  return isId
    ? 'An id is in lower case, with hyphens, such as zero-g.'
    : `This cannot be read. ${description}`;
}

function cellProblem(workbook: Workbook, { shape, value }: Node): string | undefined {
  if (isBlank(value)) {
    if (shape.optional) return value === undefined ? undefined : 'Give this a value, or leave it out.';
    return shape.kind === 'choice' ? 'Choose one.' : 'Fill this in.';
  }
  if (shape.readings && typeof value === 'string') return tableDiceProblem(value);
  if (shape.kind === 'number') return numberProblem(shape, Number(value));
  if (shape.kind === 'text') return textProblem(shape, String(value));
  if (shape.kind === 'choice' && workbook.nameOf(shape, value) === undefined)
    return workbook.whyUnknown(shape, String(value));
}

function lengthProblem(workbook: Workbook, { min, max, per }: ListShape, length: number): string | undefined {
  const entries = (count: number): string => counted(count, 'entry', 'entries');
  if (per && length !== workbook.rowsOf(per).length)
    return `This needs an entry for each row of ${workbook.titleOf(per)}.`;
  if (length >= min && length <= max) return undefined;
  if (min === max) return `This needs exactly ${entries(min)}, and has ${length}.`;
  return length < min ? `This needs at least ${entries(min)}.` : `This takes at most ${entries(max)}.`;
}

function* repeats(
  workbook: Workbook,
  { shape, value, path }: Node<ListShape>,
  keys: readonly Shape[],
): Problems {
  const seen = new Set<string>();
  for (const [index, entry] of itemsOf(value).entries()) {
    const parts = keys.length > 0 ? keys.map(({ key }) => cellsOf(entry)[key]) : [entry];
    const identity = JSON.stringify(parts);
    if (seen.has(identity) && !parts.some(isBlank)) {
      const name =
        keys.length > 0 ? entryName(workbook, shape, entry, index) : inWords(workbook, shape.item, entry);
      const message = isOwnId(keys[0])
        ? `An earlier row also has the id ${identity.slice(1, -1)}.`
        : `${name} is listed twice.`;
      yield { path: [...path, index], message };
    }
    seen.add(identity);
  }
}

function* listProblems(workbook: Workbook, list: Node<ListShape>): Problems {
  const { shape, value, path } = list;
  const message = lengthProblem(workbook, shape, itemsOf(value).length);
  if (message) yield { path, message };
  const id = fieldOf(shape, 'id');
  if (isOwnId(id) && shape.item.kind === 'group') yield* repeats(workbook, list, [id]);
  if (shape.distinct ?? shape.each) yield* repeats(workbook, list, keysOf(shape));
  for (const entry of missingEntries(workbook, list)) {
    yield { path, message: `There is no row for ${entryName(workbook, shape, entry, 0)}.` };
  }
  if (shape.covers) yield* coverageProblems(workbook, list);
}

/** Tables that one reference can point into are searched together, so their ids must not collide. */
function* familyProblems(workbook: Workbook, { refers = [], labels = {} }: Shape): Problems {
  const owners = new Map<unknown, string>(Object.entries(labels));
  for (const table of refers) {
    const [title, rows] = [workbook.titleOf(table), workbook.rowsOf(table)];
    for (const [index, { id }] of rows.entries()) {
      const owner = owners.get(id);
      if (owner) yield { path: [table, 'rows', index], message: `Its id "${id}" is taken by ${owner}.` };
    }
    for (const { id } of rows) owners.set(id, `a row of ${title}`);
  }
}

const CELLS_BETWEEN_PAUSES = 10_000;

/**
 * Finds the problems that the schema alone can detect, in tables that passed `formProblems`. Yields undefined where the
 * caller may pause.
 */
export function* cellProblems(workbook: Workbook): Generator<Problem | undefined> {
  let cells = 0;
  for (const node of nodesIn(workbook.root)) {
    if (++cells % CELLS_BETWEEN_PAUSES === 0) yield;
    const { shape, value, path } = node;
    const message = cellProblem(workbook, node);
    if (message) yield { path, message };
    else if (shape.kind === 'list' && Array.isArray(value))
      yield* listProblems(workbook, { shape, value, path });
  }
  for (const family of familiesIn(workbook.shape)) yield* familyProblems(workbook, family);
}

function referencesIn(shape: Shape): Shape[] {
  if (shape.kind === 'list') return referencesIn(shape.item);
  if (shape.kind === 'group') return shape.fields.flatMap(referencesIn);
  if (shape.kind === 'union') return shape.variants.flatMap(referencesIn);
  return shape.refers ? [shape] : [];
}

/** One reference field for each group of tables whose ids must not collide. */
export function familiesIn(tables: Shape): Shape[] {
  const shared = referencesIn(tables).filter(({ refers = [], labels }) => refers.length > 1 || labels);
  return [...new Map(shared.map((shape) => [shape.refers?.toSorted().join(), shape])).values()];
}
