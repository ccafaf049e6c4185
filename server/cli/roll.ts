import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { autoplay } from '@/lib/engine/autoplay';
import type { Character } from '@/lib/engine/review/character';
import { toFile } from '@/lib/engine/review/perform';
import type { Game } from '@/lib/engine/system';
import { SYSTEMS } from '@/lib/systems';
import { oneOf } from '@/lib/words';
import { openForWriting } from './files';
import { gameFrom, withRuleOptions, type RuleOptions } from './rules';
import { sheetText } from './sheet-text';

const MAX_COUNT = 1_000_000;

const FORMATS = {
  text: (character: Character, index: number): string =>
    `${index > 0 ? `\n${'-'.repeat(60)}\n\n` : ''}${sheetText(character)}\n`,
  json: (character: Character): string => `${JSON.stringify(toFile(character, {}))}\n`,
};

interface RollOptions extends RuleOptions {
  seed?: string;
  count: number;
  format: keyof typeof FORMATS;
  out?: string;
}

function readCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_COUNT) return Number(text);
  throw new InvalidArgumentError(`The count is a whole number from 1 to ${MAX_COUNT.toLocaleString('en')}.`);
}

function* rolled(game: Game, { seed, count, format }: RollOptions): Generator<string> {
  const base = seed ?? randomBytes(32).toString('hex');
  // A seeded run is dated at the epoch, so that the same seed gives the same bytes.
  const at = new Date(seed === undefined ? Date.now() : 0).toISOString();
  for (let index = 0; index < count; index++) {
    yield FORMATS[format](autoplay(game, `${index}:${base}`, { at, by: 'cli' }), index);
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
    .addOption(
      new Option('--format <format>', 'json prints one character file a line')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .option('--out <file>', 'write to a file instead of standard output')
    .action(async (system: string, options: RollOptions) => {
      const characters = rolled(gameFrom(system, options), options);
      if (options.out === undefined) return pipeline(characters, process.stdout, { end: false });
      await pipeline(characters, createWriteStream(options.out, { fd: openForWriting(options.out) }));
    });
}
