import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { autoAnswer, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';

it.each([
  ['HardNova', pin(hardnova)],
  ['HardNova with one sector', pin(hardnova, { 'one-sector': true })],
  ['Universe', pin(universe)],
  ['Novarion', pin(novarion)],
])('in %s, an option that names a roll leads straight to it, in the same chapter', (_, game) => {
  const random = seedrandom('joined');
  const [named, met] = [[], []];
  for (let lives = 0; lives < 40; lives++) {
    run(game, (prompt, { chapter }) => {
      if (met.length < named.length) met.push([prompt.kind, prompt.step, chapter.title]);
      if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(random() * sides));
      const value = autoAnswer(prompt, random);
      const step = described(prompt).options?.find(({ id }) => id === value).rollStep;
      if (step) named.push(['roll', step, chapter.title]);
      return value;
    });
  }
  expect(named.length).toBeGreaterThan(20);
  expect(met).toEqual(named);
});
