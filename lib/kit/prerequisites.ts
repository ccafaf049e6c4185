import { allOf, oneOf } from '@/lib/words';

/** What a character lacks to meet one prerequisite, in words: "a Commission". False or undefined if it is met. */
export type Lack = string | false | undefined;

/** "STR 13 (you have 9)". */
export const atLeast = (label: string, least: number, has: number): Lack =>
  has < least && `${label} ${least} (you have ${has})`;

export const atMost = (label: string, most: number, has: number): Lack =>
  has > most && `${label} ${most} or less (you have ${has})`;

export const unmet = (lacks: readonly Lack[]): string[] => lacks.filter((lack) => typeof lack === 'string');

/** Why something is closed, unless all of its prerequisites are met, or with `any` at least one. */
export function whyUnqualified(
  name: string,
  lacks: readonly Lack[],
  needs: 'all' | 'any',
): string | undefined {
  const missing = unmet(lacks);
  if (missing.length === 0 || (needs === 'any' && missing.length < lacks.length)) return undefined;
  return `${name} needs ${(needs === 'any' ? oneOf : allOf)(missing)}.`;
}

/** Why something with a single minimum is closed: "Greek needs Linguistics 3; you have 1." */
export const whyTooLow = (
  name: string,
  least: number,
  has: number,
  inWords: (least: string) => string,
  show: (value: number) => string = String,
): string | undefined =>
  has < least ? `${name} needs ${inWords(show(least))}; you have ${show(has)}.` : undefined;
