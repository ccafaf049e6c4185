import { expect, test } from 'vitest';
import { toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { simulate } from '@/lib/lab/simulate';
import example from '@/lib/language/example.text';
import { customSystem, soundGame } from '@/lib/language/load';
import { writeRulebook } from '@/lib/packs/rulebook';
import { withoutPauses } from '@/lib/pauses';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { characterDetails } from '@/lib/views/character';
import { STAMP } from '../exports/support/copies';
import { Hero } from './in-play';

const GAME = example
  .replace('Deadly: A run', 'Mood: { choices: [Calm, Grim] }\n  $&')
  .replace(
    'chapters:',
    'presets:\n  Harsh: { Deadly: on }\nwords:\n  wreck: A dead ship.\nroutines:\n  Rest: [+0 Grit]\n$&',
  )
  .replace('- pick: Origin', '$&\n    - do: Rest\n    - write: Past\n    - tell: "Came from {Origin.home}."')
  .replace('name: Belter,', '$& home: rock,');

/** One name of each kind. */
const NAMES =
  'Origin Stats Pilot Age Credits Gear Deadly Calm Harsh Rest Past Youth Finds Belter Pistol Check Skill next wreck'.split(
    ' ',
  );
const IN_FORMULAS = ['Grit', 'home'];

/** All that Muster makes of a game. */
function outcomeOf(text) {
  const game = pin(customSystem(soundGame(text)));
  const character = autoplay(game, 'seed', STAMP);
  const file = JSON.parse(JSON.stringify(toFile(character, {})));
  const hero = new Hero(game.system, file.values);
  const made = {
    view: characterDetails(character, {}, {}),
    survey: simulate(game, 'seed', 20),
    rulebook: withoutPauses(writeRulebook(game)),
    moves: hero.moves,
    tracks: hero.tracks,
    roll: hero.roll(hero.moves[0].id, {}, [3, 4]),
  };
  const words = JSON.stringify(made, (_, value) => (value === Object ? 'native code' : value));
  return { verified: verify(file, SYSTEMS).result, words };
}

const renamed = (name, other) => GAME.replace(new RegExp(`(?<!scene: )\\b${name}\\b`, 'g'), other);

test.each([
  ...[...NAMES, ...IN_FORMULAS].map((name) => [name, 'constructor']),
  ...NAMES.map((name) => [name, '__proto__']),
])('%s can be called %s, which reaches nothing', (name, other) => {
  const { words, verified } = outcomeOf(renamed(name, other));
  expect(verified).toBe('verified');
  expect(words).not.toMatch(/native code|\[object|NaN|undefined/);
});

test.each(IN_FORMULAS)('a formula cannot read __proto__ in place of %s', (name) => {
  expect(() => soundGame(renamed(name, '__proto__'))).toThrow(/^Line \d+: .* cannot be read as a formula/);
});
