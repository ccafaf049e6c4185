import { normalTail } from '@/lib/dice/luck';
import { DEAD } from '@/lib/engine/life';
import { counted } from '@/lib/words';
import { align, type AlignedScale, type Row } from './align';
import type { Survey } from './survey';
import { amountInWords, shareInWords } from './words';

/** The highest chance of reporting any difference between two runs of the same rules. */
export const FALSE_FINDINGS = 1 / 1_000;

/** With fewer characters on either side, the normal approximation is unreliable. */
export const FEWEST_TO_COMPARE = 100;

export interface Difference {
  /** The id of the scale or feature, and of the value or option within it. */
  measure: string;
  row?: string;
  sentence: string;
}

interface Test extends Difference {
  /** How many standard errors apart the two sides are. */
  z: number;
}

type Pair = readonly [Survey, Survey];

/** The test of two proportions, with the correction for continuity. */
function shareGap([a, b]: Pair, { counts: [inA = 0, inB = 0] }: Row): number {
  const pooled = (inA + inB) / (a.count + b.count);
  const perCharacter = 1 / a.count + 1 / b.count;
  const gap = Math.abs(inA / a.count - inB / b.count) - perCharacter / 2;
  return gap > 0 ? gap / Math.sqrt(pooled * (1 - pooled) * perCharacter) : 0;
}

const sharesInWords = ([a, b]: Pair, { counts: [inA = 0, inB = 0] }: Row): string =>
  `${shareInWords(inB, b.count)} of characters under B, against ${shareInWords(inA, a.count)} under A`;

/** Welch's test of the means, then each value's share, since the same mean can hide another spread. */
function scaleTests(pair: Pair, { id, label, rows, sides: [a, b] }: AlignedScale): Test[] {
  if (!a || !b) return [];
  const error = Math.sqrt(a.deviation ** 2 / pair[0].count + b.deviation ** 2 / pair[1].count);
  const gap = b.mean - a.mean;
  const means = `${amountInWords(b.mean)} on average, against ${amountInWords(a.mean)} under A`;
  return [
    {
      measure: id,
      z: gap === 0 ? 0 : Math.abs(gap) / error,
      sentence: `${label} is ${gap > 0 ? 'higher' : 'lower'} under B: ${means}.`,
    },
    ...rows
      .map((row) => ({
        measure: id,
        row: row.id,
        z: shareGap(pair, row),
        sentence: `${label} is spread differently: it is ${a.banded ? 'in the band ' : ''}${row.label} for ${sharesInWords(pair, row)}.`,
      }))
      .sort((one, other) => other.z - one.z),
  ];
}

/** Over all the lives that were played, where the other tests are over the living. */
function deathTests([a, b]: Pair): Test[][] {
  if (!a.died && !b.died) return [];
  const played = (side: Survey): Survey => ({ ...side, count: side.count + (side.died ?? 0) });
  const all: Pair = [played(a), played(b)];
  const row = { id: DEAD, label: 'Died in service', counts: [a.died ?? 0, b.died ?? 0] };
  return [[{ measure: DEAD, z: shareGap(all, row), sentence: `${row.label}: ${sharesInWords(all, row)}.` }]];
}

/** The differences that are beyond noise, the clearest first. Bonferroni's bound allows for how many are looked for. */
export function compare(...pair: Pair): Difference[] {
  if (pair.some(({ count }) => count < FEWEST_TO_COMPARE)) return [];
  const { scales, features } = align(pair);
  // Each list gives at most one finding: its first significant test.
  const findings: Test[][] = [
    ...deathTests(pair),
    ...scales.map((scale) => scaleTests(pair, scale)),
    ...features.flatMap(({ id, label, rows }) =>
      rows.map((row) => [
        {
          measure: id,
          row: row.id,
          z: shareGap(pair, row),
          sentence: `${row.label} (${label.toLowerCase()}): ${sharesInWords(pair, row)}.`,
        },
      ]),
    ),
  ];
  const allowed = FALSE_FINDINGS / findings.flat().length;
  return findings
    .flatMap((tests) => tests.find(({ z }) => 2 * normalTail(z) < allowed) ?? [])
    .sort((a, b) => b.z - a.z || 0)
    .map(({ z, ...difference }) => difference);
}

/** What to say when `compare` finds nothing. */
export const nothingFound = (count: number): string =>
  count < FEWEST_TO_COMPARE
    ? `It takes at least ${FEWEST_TO_COMPARE} characters a side to tell a difference from noise.`
    : `No difference is beyond noise in ${counted(count, 'character')} a side. More characters may show a small one.`;
