import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { autoplay } from '@/lib/lab/autoplay';
import type { Character } from '@/lib/engine/character/character';
import { checkStartingLevel } from '@/lib/engine/starting-level';
import type { Game } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { counted, oneOf } from '@/lib/words';
import { PAPERS, type Paper } from '../exports/papers';
import { openForWriting } from './files';
import { FORMATS } from './formats';
import { gameFrom, noteExample, withRuleOptions, type RuleOptions } from './rules';

const MAX_COUNT = 1_000_000;

interface RollOptions extends RuleOptions {
  seed?: string;
  count: number;
  level: number;
  format: keyof typeof FORMATS;
  paper: Paper;
  out?: string;
}

export function readCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_COUNT) return Number(text);
  throw new InvalidArgumentError(`The count is a whole number from 1 to ${MAX_COUNT.toLocaleString('en')}.`);
}

function readLevel(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('The level is a whole number.');
}

function* rolled(game: Game, { seed, count, level }: RollOptions): Generator<Character> {
  const base = seed ?? randomBytes(32).toString('hex');
  // A seeded run is dated at the epoch, so that the same seed gives the same bytes.
  const at = new Date(seed === undefined ? Date.now() : 0).toISOString();
  for (let index = 0; index < count; index++) {
    yield autoplay(game, `${index}:${base}`, { at, by: 'cli' }, level);
  }
}

/** Refuses before --out is opened, which would empty it. */
async function checkFormat({ system }: Game, { format, count, out }: RollOptions): Promise<void> {
  const { most = MAX_COUNT } = FORMATS[format];
  if (count > most) throw new Refusal(`--format ${format} takes at most ${counted(most, 'character')}.`);
  if (format === 'foundry') (await import('../exports/foundry')).foundryExporter(system);
  if (format === 'pdf' && out === undefined && process.stdout.isTTY) {
    throw new Refusal('A PDF cannot be shown in a terminal. Add --out FILE.');
  }
}

export function addRoll(program: Command): void {
  const command = program
    .command('roll')
    .description('play whole characters with automatic choices')
    .argument('<system>', oneOf(SYSTEMS.map(({ id }) => id)));
  withRuleOptions(command)
    .option('--seed <text>', 'fix the dice and the choices')
    .option('--count <number>', 'how many characters', readCount, 1)
    .option('--level <number>', 'the level to play up to, in a game that has levels', readLevel, 1)
    .addOption(
      new Option('--format <format>', 'json and foundry print one character a line')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .addOption(new Option('--paper <size>', 'for a PDF').choices(PAPERS).default('a4'))
    .option('--out <file>', 'write to a file instead of standard output')
    .action(async (system: string, options: RollOptions) => {
      const game = gameFrom(system, options);
      checkStartingLevel(game.system, options.level);
      await checkFormat(game, options);
      noteExample(game, options);
      const characters = FORMATS[options.format].write(rolled(game, options), options.paper);
      if (options.out === undefined) return pipeline(characters, process.stdout, { end: false });
      await pipeline(characters, createWriteStream(options.out, { fd: openForWriting(options.out) }));
    });
}
