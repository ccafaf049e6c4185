// `npm run fixtures:language`, before a version of the language is released: records characters of its sample game.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { valuesOf } from '@/lib/engine/house-rules';
import { autoAnswer } from '@/lib/engine/prompts';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { LANGUAGE } from '@/lib/language/file';
import { customSystem, soundGame } from '@/lib/language/load';
import { Table } from '../../engine/support/table';
import { keptFiles, meaningOf } from '../../language/kept';

const LIVES = 40;
const STAMP = { at: '2030-01-01T00:00:00.000Z', by: 'cli' };

const { game, lives } = keptFiles(LANGUAGE);
if (existsSync(lives)) {
  console.error(`${lives} exists. Remove it first, and only if that version was never released.`);
  process.exit(2);
}
const system = customSystem(soundGame(readFileSync(game, 'utf8').replaceAll('\r\n', '\n')));

/** Under house rules drawn at random. One that lives is approved, and is given every award. */
function recorded(seed) {
  const random = seedrandom(seed);
  const any = (values) => values[Math.floor(random() * values.length)];
  const houseRules = Object.fromEntries(system.houseRules.map((rule) => [rule.id, any(valuesOf(rule))]));
  const table = new Table(undefined, autoplay(pin(system, houseRules), seed, STAMP));
  if (!table.values.dead) {
    table.submit().verdict('approve');
    for (const { id, amount } of system.awards) {
      if (!table.award(id, amount?.usual).step) continue;
      while (table.step) table.answer(table.step, autoAnswer(table.now.prompt, random));
      table.submit().verdict('approve');
    }
  }
  return JSON.stringify({ ...table.file, recorded: meaningOf(table.character) });
}

writeFileSync(
  lives,
  brotliCompressSync(Array.from({ length: LIVES }, (_, seed) => recorded(`${seed}`)).join('\n')),
);
console.log(`Wrote ${lives}`);
