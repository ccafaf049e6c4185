import { rulesInForce } from '@/lib/engine/house-rules';
import { align } from '@/lib/lab/simulate/align';
import { nothingFound, type Difference } from '@/lib/lab/simulate/compare';
import type { ScaleFigures, Survey } from '@/lib/lab/simulate/survey';
import { amountInWords, deathsInWords, shareInWords } from '@/lib/lab/simulate/words';
import type { Game } from '@/lib/engine/system';
import { ownGameInWords } from '@/lib/views/own-game';
import { counted } from '@/lib/words';
import { printable } from './files';

interface Report {
  games: Game[];
  surveys: Survey[];
  seed: string;
  count: number;
  differences?: Difference[];
}

function rulesInWords({ system, rules }: Game, side: string): string[] {
  const inForce = rulesInForce(system.houseRules, rules.houseRules);
  const changed = inForce.map(({ id, value }) => `${id}=${value}`);
  return [
    `${side}: ${changed.join(', ') || 'by the book'}${rules.pack === system.pack ? '' : ', with the pack given'}`,
    ...[ownGameInWords(rules.pack) ?? [], ...inForce.map(({ summary }) => summary)]
      .flat()
      .map((line) => `  ${line}`),
  ];
}

const scaleInWords = (scale: ScaleFigures | undefined): string =>
  scale ? `${amountInWords(scale.mean)} (${amountInWords(scale.least)} to ${amountInWords(scale.most)})` : '';

/** The first row is the heading. */
function table(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  const line = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('   ');
  return ['', ...rows.map((row) => line(row).trimEnd())];
}

export function surveyText({ games, surveys, seed, count, differences }: Report): string {
  const { scales, features } = align(surveys);
  const sides = differences ? ['A', 'B'] : [''];
  const findings = differences?.map(({ sentence }) => `- ${sentence}`);
  const lines = [
    `${games[0]?.system.name}: ${counted(count, 'character')}${differences ? ' a side' : ''}, seed ${seed}`,
    ...games.flatMap((game, side) => rulesInWords(game, sides[side] || 'Rules')),
    ...(surveys.some(({ died }) => died)
      ? [
          '',
          ...surveys.map((survey, side) => `${sides[side] && `${sides[side]}: `}${deathsInWords(survey)}.`),
          'The figures are those of the living.',
        ]
      : []),
    ...(findings
      ? ['', ...(findings.length > 0 ? ['Beyond noise', ...findings] : [nothingFound(count)])]
      : []),
    ...table([
      ['Average (least to most)', ...sides],
      ...scales.map(({ label, sides }) => [`  ${label}`, ...sides.map(scaleInWords)]),
    ]),
    ...features.flatMap(({ label, rows }) =>
      table([
        [label, ...sides],
        ...rows.map((row) => [`  ${row.label}`, ...row.counts.map((had) => shareInWords(had, count))]),
      ]),
    ),
  ];
  return lines.map(printable).join('\n');
}
