import type { Command } from 'commander';
import type { Character } from '@/lib/engine/character/character';
import { verify, type Verification } from '@/lib/verifier';
import { findingsOf, textsIn, withIds } from '@/lib/views/findings';
import { parseJson } from '@/lib/parse';
import { SYSTEMS } from '@/lib/systems';
import { printable, readText } from './files';

const FAILED_CHECK = 1;

/** A file holds one character, or one on each line as `muster roll` writes them. */
function documentsIn(path: string, text: string): { label: string; json: unknown }[] {
  const whole = parseJson(text);
  if (whole !== undefined) return [{ label: path, json: whole }];
  const lines = text
    .split('\n')
    .flatMap((line, index) =>
      line.trim() ? [{ label: `${path}:${index + 1}`, json: parseJson(line) }] : [],
    );
  return lines.some(({ json }) => json instanceof Object && 'format' in json)
    ? lines
    : [{ label: path, json: whole }];
}

function findings(character: Character, file: unknown): string[] {
  const { facts, departures } = findingsOf(character, textsIn(file), withIds);
  return [...facts, ...departures, `Last hash: ${character.entries.at(-1)?.hash}`];
}

function report(label: string, outcome: Verification, file: unknown): string[] {
  switch (outcome.result) {
    case 'verified':
      return [`${label}: verified`, ...findings(outcome.character, file).map((line) => `  ${line}`)];
    case 'cannot-check':
      return [`${label}: cannot check. ${outcome.problem}`];
    case 'failed':
      return [
        `${label}: FAILED${outcome.seq === undefined ? '' : ` at entry ${outcome.seq}`}. ${outcome.problem}`,
      ];
  }
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check the dice, the chain and the sheet of character files')
    .argument('<file...>', 'a character file, or a file with one on each line')
    .action((paths: string[]) => {
      for (const path of paths) {
        for (const { label, json } of documentsIn(path, readText(path))) {
          const outcome: Verification =
            json === undefined
              ? { result: 'failed', problem: 'It is not JSON, or is cut short.' }
              : verify(json, SYSTEMS);
          if (outcome.result !== 'verified') process.exitCode = FAILED_CHECK;
          console.log(report(label, outcome, json).map(printable).join('\n'));
        }
      }
    });
}
