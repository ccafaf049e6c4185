import { LIMITS } from '@/lib/limits';
import { counted, quoted } from '@/lib/words';
import { suggestion } from './workbook';
import type { Problems } from './problem';
import { groupFor, isBlank, isCells, nodesIn, type Node } from './tree';

function objectProblem({ shape, value }: Node): string | undefined {
  if (!isCells(value)) return 'This must be a set of named fields.';
  const group = groupFor(shape, value);
  if (!group) {
    const types = shape.kind === 'union' ? shape.variants.map(({ key }) => key) : [];
    if (typeof value.type !== 'string') return 'This needs a type.';
    return `There is no type ${quoted(value.type)}.${suggestion(value.type, types)}`;
  }
  const keys = [...group.fields.map(({ key }) => key), ...(group === shape ? [] : ['type'])];
  const stranger = Object.keys(value).find((key) => !keys.includes(key));
  return stranger === undefined
    ? undefined
    : `There is no field ${quoted(stranger)}.${suggestion(stranger, keys)}`;
}

function nodeProblem(node: Node): string | undefined {
  const { shape, value, path } = node;
  // A cell may be blank, but a table or its rows may not: nothing else could be read without them.
  if (isBlank(value))
    return path.length < 2 || (path.length === 2 && shape.kind === 'list') ? 'This is missing.' : undefined;
  switch (shape.kind) {
    case 'text':
    case 'choice':
      return typeof value === 'string' ? undefined : 'This must be text.';
    case 'number':
      return Number.isFinite(value) ? undefined : 'This must be a number.';
    case 'flag':
      return typeof value === 'boolean' ? undefined : 'This must be true or false.';
    case 'list':
      if (shape.readings && typeof value === 'string') return undefined;
      if (!Array.isArray(value)) return 'This must be a list.';
      return value.length > LIMITS.tableRows
        ? `A table has at most ${counted(LIMITS.tableRows, 'row')}.`
        : undefined;
    default:
      return objectProblem(node);
  }
}

/**
 * The first structural problem, such as a missing table or a wrong type. A draft may have blank or wrong cells, but not
 * these.
 */
export function* formProblems(root: Node): Problems {
  for (const node of nodesIn(root)) {
    const message = nodeProblem(node);
    if (message) return yield { path: node.path, message };
  }
}
