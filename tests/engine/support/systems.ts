import { SYSTEMS } from '@/lib/systems';

/** All but `custom`, whose pack is the text of a game file, and is a one-page example until a GM writes one. */
export const BUILT_IN = SYSTEMS.filter(({ describedBy }) => !describedBy);

/** The games that are written in TypeScript. */
export const CODED = BUILT_IN.filter(({ file }) => !file);
