import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import type { Pack } from '../pack';
import { Book } from './book';
import { cellProblems } from './cell-check';
import { backlinksTo, lists } from './companions';
import { formProblems } from './form';
import type { Problem, Problems } from './problem';
import { shapeOf } from './shape';
import { cellsOf, type Path } from './tree';
import { placeOf } from './words';

type Schema = z.ZodType<Pack>;

/** More would not be read, and a ruined pack has millions. */
export const MOST_PROBLEMS = 100;

export const bookOf = (schema: Schema, { tables }: Pick<Pack, 'tables'>): Book =>
  new Book(shapeOf(schema).tables, tables);

/** "Careers, Navy, Mishaps, Roll 7, Effects: …". */
export const problemInWords = (book: Book, { path, message }: Problem): string =>
  [placeOf(book, path), message].filter(Boolean).join(': ');

export function checkPackSize(bytes: number): void {
  if (bytes > LIMITS.packBytes) throw new Refusal(`A pack is at most ${LIMITS.packBytes / 2 ** 20} MB.`);
}

/** Refuses what could not be edited, and lets through a pack whose cells are merely blank or wrong. */
export function parseDraft(schema: Schema, input: unknown): Pack {
  const { format, version, system, tables, ...rest } = cellsOf(input);
  const ours = shapeOf(schema).system;
  if (format !== 'muster-pack')
    throw new Refusal('It is not a Muster pack, which has "format: muster-pack".');
  if (version !== 1) throw new Refusal('This Muster reads only version 1 of the pack format.');
  if (system !== ours) {
    throw new Refusal(
      `Its system is ${typeof system === 'string' ? quoted(system) : 'missing'}, and not "${ours}".`,
    );
  }
  const [stranger] = Object.keys(rest);
  if (stranger !== undefined) throw new Refusal(`A pack has no field ${quoted(stranger)}.`);
  const pack = input as Pack;
  const book = bookOf(schema, pack);
  for (const problem of formProblems(book))
    throw new Refusal(`${problem.path.length ? '' : 'Tables: '}${problemInWords(book, problem)}`);
  checkPackSize(utf8ToBytes(JSON.stringify(pack)).length);
  return pack;
}

export function firstOf(problems: Iterable<Problem>, most = MOST_PROBLEMS): Problem[] {
  const found: Problem[] = [];
  for (const problem of problems) if (found.push(problem) === most) break;
  return found;
}

/** What is wrong with a draft, short of playing it. A system's own checks wait until every cell is sound. */
export function problemsIn(schema: Schema, draft: Pack, most?: number): Problem[] {
  const problems = firstOf(cellProblems(bookOf(schema, draft)), most);
  if (problems.length > 0) return problems;
  const issues = schema.safeParse(draft).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.slice(1) as Path, message }));
}

/** What is legal, and seldom meant. */
export function* warningsIn(book: Book): Problems {
  for (const { key: table } of book.shape.fields) {
    for (const link of backlinksTo(book, table)) {
      const message = link.field.unlisted;
      if (!message) continue;
      const owners = book.rowsOf(link.table).filter(({ off }) => !off);
      for (const [index, { id, off }] of book.rowsOf(table).entries()) {
        if (!off && !owners.some((row) => lists(link, row, id)))
          yield { path: [table, 'rows', index], message };
      }
    }
  }
}

export function parsePack(schema: Schema, input: unknown): Pack {
  const pack = parseDraft(schema, input);
  const [problem] = problemsIn(schema, pack, 1);
  if (problem) throw new Refusal(problemInWords(bookOf(schema, pack), problem));
  return pack;
}
