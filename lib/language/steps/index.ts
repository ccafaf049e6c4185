import { cellsOf, isCells } from '@/lib/packs/tree';
import { suggestion } from '@/lib/packs/workbook';
import { oneOf, quoted } from '@/lib/words';
import { conditionIn } from '../formula';
import { Mistake } from '../mistake';
import { fieldName, itemsIn, type Part } from '../parts';
import type { Reading } from '../reading';
import type { Step } from '../run';
import { ACTIONS, actionVerb, gainIn } from './actions';
import { checkVerb } from './check';
import type { Verb } from './common';
import { ifVerb, repeatVerb } from './flow';
import { pickVerb } from './pick';
import { assignVerb, spendVerb } from './points';
import { rollVerb } from './roll';
import { inTurn, NO_STEPS } from './sequence';
import { shopVerb } from './shop';
import { writeVerb } from './write';

/** Every kind of step, by the field that it is known by. A step that has several is of the first kind here. */
export const VERBS = new Map<string, Verb>([
  ['roll', rollVerb],
  ['check', checkVerb],
  ['pick', pickVerb],
  ['spend', spendVerb],
  ['assign', assignVerb],
  ['shop', shopVerb],
  ['write', writeVerb],
  ['if', ifVerb],
  ['repeat', repeatVerb],
  ...Object.keys(ACTIONS).map((key): [string, Verb] => [key, actionVerb]),
]);

function verbOf({ value, path }: Part): Verb {
  const keys = Object.keys(cellsOf(value));
  const names = keys.map(fieldName);
  const [first = '', verbs] = [keys[0], [...VERBS.keys()]];
  const verb = VERBS.get(verbs.find((name) => names.includes(name)) ?? '');
  const [, second] = keys.filter((key) => (VERBS.get(fieldName(key)) ?? actionVerb) !== actionVerb);
  if (second && fieldName(second) === 'if')
    throw new Mistake('Write "when" to put a condition on this step, or a dash to begin another.', [
      ...path,
      second,
    ]);
  if (second)
    throw new Mistake(`Put a dash before ${quoted(second)}, which begins another step.`, [...path, second]);
  if (verb) return verb;
  if ([...VERBS.values()].some(({ fields }) => Object.hasOwn(fields, fieldName(first))))
    throw new Mistake(
      `${quoted(first)} is part of a step. If that is the one above, take out this dash.`,
      path,
    );
  throw new Mistake(
    `There is no step ${quoted(first)}.${suggestion(first, verbs) || ` A step begins with ${oneOf(verbs)}.`}`,
    path,
  );
}

function wordsAlone(part: Part, reading: Reading): Step {
  try {
    return gainIn(part, reading);
  } catch (error) {
    const [word = '', rest] = String(part.value).toLowerCase().split(/[ :]/);
    if (!(error instanceof Mistake && rest && VERBS.has(word))) throw error;
    throw new Mistake(`Put a colon and a space after ${quoted(word)}.`, part.path);
  }
}

function stepIn(part: Part, reading: Reading): Step {
  const { value, path } = part;
  if (Array.isArray(value)) throw new Mistake('This line has one dash too many.', path);
  if (value === null) return NO_STEPS;
  // Words alone are what is gained.
  if (!isCells(value)) reading.places.set(path, `gain: ${value}`);
  const step = isCells(value) ? verbOf(part).read(part, reading) : wordsAlone(part, reading);
  const [key, condition] = Object.entries(cellsOf(value)).find(([each]) => fieldName(each) === 'when') ?? [];
  const when =
    key && condition !== null ? conditionIn({ value: condition, path: [...path, key] }, reading) : undefined;
  return {
    run(run, next) {
      if (when && !when(run)) return undefined;
      run.reach(path);
      return step.run(run, next);
    },
    firstRoll: (run) => (when && !when(run) ? null : step.firstRoll?.(run)),
  };
}

export const stepsIn = (list: Part | undefined, reading: Reading): Step =>
  inTurn(
    (list ? itemsIn(list) : []).map(
      (part) => reading.mistakes.attempt(part.path, () => stepIn(part, reading)) ?? NO_STEPS,
    ),
  );
