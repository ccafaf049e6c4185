import type { Command } from 'commander';
import { replay } from '@/lib/engine/replay';
import type { Character } from '@/lib/engine/review/character';
import { verify, type Verification } from '@/lib/engine/verify';
import { portraitOf } from '@/lib/engine/view';
import { logOf } from '@/lib/engine/view/log';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { counted } from '@/lib/words';
import { printable, readText } from './files';
import { houseRulesText } from './sheet-text';

const FAILED_CHECK = 1;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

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

function findings(character: Character): string[] {
  const { opening, entries, status, standing } = character;
  const { system, rules } = standing.game;
  const { sheet, houseRules } = portraitOf(character);
  const log = logOf(character, {});
  const rolls = log.filter((line) => line.kind === 'roll');
  const rejected = rolls.filter(({ fate }) => fate === 'rejected');
  const foreseen = log.flatMap((line) => (line.kind === 'answer' && line.foreseen ? [line] : []));
  const builtIn = hashOf(rules.pack) === hashOf(system.pack);
  return [
    `${system.name}, revision ${rules.revision}${sheet.headline && `: ${sheet.headline}`}`,
    `Origin: ${opening.origin}, attempt ${opening.attempt}`,
    `Status: ${status}, ${replay(standing).prompt ? 'unfinished' : 'complete'}`,
    `House rules: ${houseRulesText(houseRules)}`,
    `Pack: ${builtIn ? 'the built-in one' : 'differs from the built-in one'}`,
    `Ledger: ${counted(entries.length, 'entry', 'entries')}, ${counted(rolls.length, 'roll')}, ${counted(rejected.length, 'rejection')}`,
    ...rejected.map(
      ({ seq, step, faces }) =>
        `Rejected by ${character.fates.get(seq)?.by}: entry ${seq}, ${step}, which showed ${faces.join(' ')}`,
    ),
    ...foreseen.map(({ seq, step }) => `Chosen ahead of a kept roll: entry ${seq}, ${step}`),
    `Last hash: ${entries.at(-1)?.hash}`,
  ];
}

function report(label: string, outcome: Verification): string[] {
  switch (outcome.result) {
    case 'verified':
      return [`${label}: verified`, ...findings(outcome.character).map((line) => `  ${line}`)];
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
          console.log(report(label, outcome).map(printable).join('\n'));
        }
      }
    });
}
