import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { withoutPauses, type Pausing } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import type { Pack } from '@/lib/engine/pack';
import { Workbook } from './workbook';
import { cellProblems } from './cell-check';
import { formProblems } from './form';
import type { Problem } from './problem';
import { shapeOf } from './shape';
import { cellsOf, type Path } from './tree';
import { placeOf } from './words';

type Schema = z.ZodType<Pack>;

/** Nobody would read more, and a badly broken pack can have millions. */
export const MOST_PROBLEMS = 100;

export const workbookOf = (schema: Schema, { tables }: Pick<Pack, 'tables'>): Workbook =>
  new Workbook(shapeOf(schema).tables, tables);

/** "Careers, Navy, Mishaps, Roll 7, Effects: …". */
export const problemInWords = (workbook: Workbook, { path, message }: Problem): string =>
  [placeOf(workbook, path), message].filter(Boolean).join(': ');

export function checkPackSize(bytes: number): void {
  if (bytes > LIMITS.packBytes) throw new Refusal(`A pack is at most ${LIMITS.packBytes / 2 ** 20} MB.`);
}

/** Throws a refusal if the tables, or the one at `path`, are too malformed to edit. */
export function checkForm(workbook: Workbook, path: Path = []): void {
  for (const problem of formProblems(workbook.nodeAt(path) ?? workbook.root))
    throw new Refusal(`${problem.path.length ? '' : 'Tables: '}${problemInWords(workbook, problem)}`);
}

/** Refuses a pack that is too malformed to edit. Blank or wrong cells are allowed. */
export function parseDraft(schema: Schema, input: unknown): Pack {
  const { format, version, system, revision = 1, tables, ...rest } = cellsOf(input);
  const { system: ours, revision: expected } = shapeOf(schema);
  if (format !== 'muster-pack')
    throw new Refusal('It is not a Muster pack, which has "format: muster-pack".');
  if (version !== 1) throw new Refusal('This Muster reads only version 1 of the pack format.');
  if (system !== ours) {
    throw new Refusal(
      `Its system is ${typeof system === 'string' ? quoted(system) : 'missing'}, and not "${ours}".`,
    );
  }
  if (revision !== expected) {
    throw new Refusal(
      typeof revision === 'number' && revision > expected
        ? `It is for revision ${revision} of the game’s rules, which needs a newer Muster.`
        : `Its revision must be ${expected}.`,
    );
  }
  const [stranger] = Object.keys(rest);
  if (stranger !== undefined) throw new Refusal(`A pack has no field ${quoted(stranger)}.`);
  const pack = input as Pack;
  checkForm(workbookOf(schema, pack));
  checkPackSize(utf8ToBytes(JSON.stringify(pack)).length);
  return pack;
}

export function firstOf(problems: Iterable<Problem>, most = MOST_PROBLEMS): Problem[] {
  const found: Problem[] = [];
  for (const problem of problems) if (found.push(problem) === most) break;
  return found;
}

/** `problemsIn`, with a pause now and then. */
export function* problemsPausing(schema: Schema, draft: Pack, most = MOST_PROBLEMS): Pausing<Problem[]> {
  const problems: Problem[] = [];
  for (const problem of cellProblems(workbookOf(schema, draft))) {
    if (!problem) yield;
    else if (problems.push(problem) === most) break;
  }
  if (problems.length > 0) return problems;
  yield;
  const issues = schema.safeParse(draft).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.slice(1) as Path, message }));
}

/** A draft's problems, without playtesting it. A system's own checks run only once every cell is valid. */
export const problemsIn = (schema: Schema, draft: Pack, most?: number): Problem[] =>
  withoutPauses(problemsPausing(schema, draft, most));

/** `parsePack`, with a pause now and then. */
export function* parsingPack(schema: Schema, input: unknown): Pausing<Pack> {
  const pack = parseDraft(schema, input);
  const [problem] = yield* problemsPausing(schema, pack, 1);
  if (problem) throw new Refusal(problemInWords(workbookOf(schema, pack), problem));
  return pack;
}

export const parsePack = (schema: Schema, input: unknown): Pack => withoutPauses(parsingPack(schema, input));
