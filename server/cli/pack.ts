import type { Command } from 'commander';
import { checkGame } from '@/lib/language/check';
import { CUSTOM } from '@/lib/language/file';
import { problemAtLine } from '@/lib/language/mistake';
import { gameTextIn, packFileOf, systemNamedIn } from '@/lib/language/pack-files';
import { hashOfText } from '@/lib/ledger/chain';
import { checkPack } from '@/lib/packs/check';
import { workbookOf, MOST_PROBLEMS, problemInWords } from '@/lib/packs/inspect';
import { cellsOf } from '@/lib/packs/tree';
import { importDraft } from '@/lib/packs/upgrade';
import { readYaml } from '@/lib/packs/yaml';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { counted } from '@/lib/words';
import { printable, readText, writeText } from './files';

interface Report {
  sound: boolean;
  lines: string[];
}

function gameReport(saved: string): Report {
  const text = gameTextIn(saved);
  const { problems, warnings, unreached, lives } = checkGame(text);
  const sound = problems.length === 0;
  return {
    sound,
    lines: [
      sound
        ? `a sound game file. ${counted(lives, 'character')} were played to the end.`
        : `${counted(problems.length, 'problem')}.`,
      ...problems.map((problem) => `  ${problemAtLine(problem)}`),
      ...warnings.map((warning) => `  Warning: ${problemAtLine(warning)}`),
      ...(unreached.length > 0 ? ['  No life reached these:'] : []),
      ...unreached.map((place) => `    ${problemAtLine(place)}`),
      ...(sound ? [`  SHA-256: ${hashOfText(text)}`] : []),
    ],
  };
}

/** A game file whose header is missing or wrong is still known by its chapters. */
const isGameFile = (text: string): boolean => systemNamedIn(text) === CUSTOM || /^chapters *:/im.test(text);

function packReport(text: string): Report {
  const input = readYaml(text);
  const { system: id } = cellsOf(input);
  if (typeof id !== 'string') throw new Refusal('It is not a Muster pack, which names its system.');
  const system = findSystem(id);
  const pack = importDraft(system, input);
  const workbook = workbookOf(system.packSchema, pack);
  const { problems, warnings, lives } = checkPack(system, pack);
  const sound = problems.length === 0;
  const verdict = sound
    ? `a sound ${system.name} pack. ${counted(lives, 'character')} were played to the end.`
    : `${problems.length === MOST_PROBLEMS ? 'at least ' : ''}${counted(problems.length, 'problem')}.`;
  return {
    sound,
    lines: [
      verdict,
      ...problems.map((problem) => `  ${problemInWords(workbook, problem)}`),
      ...warnings.map((warning) => `  Warning: ${problemInWords(workbook, warning)}`),
    ],
  };
}

function check(path: string): void {
  const text = readText(path);
  try {
    const { sound, lines } = isGameFile(text) ? gameReport(text) : packReport(text);
    console.log(`${path}: ${lines.map(printable).join('\n')}`);
    if (!sound) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.log(`${path}: ${printable(error.message)}`);
    process.exitCode = 1;
  }
}

export function addPack(program: Command): void {
  const pack = program.command('pack').description('export and check a system’s tables, or a game file');
  pack
    .command('export')
    .description('print a system’s built-in pack or game file as YAML')
    .argument('<system>')
    .option('--out <file>', 'write to a file instead of standard output')
    .action((id: string, { out }: { out?: string }) => {
      const system = findSystem(id.toLowerCase());
      const yaml = packFileOf(system, system.pack);
      if (out === undefined) process.stdout.write(yaml);
      else writeText(out, yaml);
    });
  pack
    .command('check')
    .description('check a pack or a game file, as publishing does')
    .argument('<file>')
    .action(check);
}
