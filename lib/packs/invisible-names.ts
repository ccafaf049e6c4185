import { isVisible, withoutOverrides } from '@/lib/names';
import type { Workbook } from './workbook';
import { MOST_PROBLEMS } from './inspect';
import type { Problem } from './problem';
import { nodesIn } from './tree';

const CELLS_BETWEEN_PAUSES = 2_000;

function problemWith(name: string): string | undefined {
  if (!isVisible(name)) return 'A name needs a letter, a digit or a symbol that can be seen.';
  if (name !== withoutOverrides(name))
    return 'This holds a hidden character that turns text around. Type the name again.';
}

/** Separate from the other cell checks, since a character whose pinned pack has such a name must still verify. */
export function* invisibleNames(workbook: Workbook): Generator<void, Problem[]> {
  const problems: Problem[] = [];
  let cells = 0;
  for (const { path, value } of nodesIn(workbook.root)) {
    if (++cells % CELLS_BETWEEN_PAUSES === 0) yield;
    const message = path.at(-1) === 'name' && typeof value === 'string' && problemWith(value);
    if (message && problems.push({ path, message }) === MOST_PROBLEMS) break;
  }
  return problems;
}
