import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { validPack } from '@/lib/packs/check';
import { fieldOf } from '@/lib/packs/shape';
import { answerProblem, autoAnswer } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { micronauts } from '@/lib/systems/micronauts';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { BUILT_IN } from '@/tests/engine/support/systems';
import { builtIn, edited, faultsIn, rowOf } from './support';

const barrable = (system) =>
  Object.keys(system.pack.tables).filter((id) => fieldOf(builtIn(system).listAt([id, 'rows']).shape, 'off'));

const faultsOf = (system, pack) => faultsIn(system, builtIn(system).with([], pack.tables));

/** Rows that the check would not let a GM bar, or not without barring others. */
const NEEDED =
  /^(environ|gravity|urban|navigation|pilot|colonist|general|docker|drifter|warrior|expert|unarmed|str|dex|end|int|edu|soc)$/;

/** HardNova's backgrounds, schools and sectors lean on each other, so only these of them are barred. */
const ONLY = { 'early-education': ['artistry'], 'higher-education': ['pilot'], employment: ['corporate'] };

/** A pack with every other row barred, and the ids of those. */
function halved(system, parity) {
  const gone = new Set();
  const pack = edited(system, (tables) => {
    for (const table of barrable(system)) {
      const only = system === hardnova && ONLY[table];
      for (const [index, row] of tables[table].rows.entries()) {
        if (
          only
            ? !only.includes(row.id)
            : index % 2 === parity || NEEDED.test(row.id) || row.universal || tables[table].rows.length < 2
        )
          continue;
        row.off = true;
        gone.add(row.id);
      }
    }
  });
  // An id may also be that of something that is in play, in another table.
  const kept = Object.values(pack.tables).flatMap(({ rows }) =>
    rows.flatMap((row) => (row.off ? [] : [row.id, ...(row.labels ?? []).map(({ id }) => id)])),
  );
  return {
    pack,
    gone: [...gone].filter((id) => !kept.includes(id) || rowOf(pack.tables.species ?? { rows: [] }, id)?.off),
  };
}

test.each(BUILT_IN.flatMap((system) => [0, 1].map((parity) => [system.name, parity, system])))(
  'no %s character has anything that is barred, by choice, dice or effect (%i)',
  (_, parity, system) => {
    const { pack, gone } = halved(system, parity);
    expect(faultsOf(system, pack)).toEqual([]);
    expect(gone.length).toBeGreaterThan(5);
    const random = seedrandom(`${parity}`);
    const held = new Set();
    for (let count = 0; count < 80; count++) {
      const game = pin(system, system.presets[count % system.presets.length].values, pack);
      const { life } = run(game, (prompt) => {
        if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(random() * sides));
        const answer = autoAnswer(prompt, random);
        expect(answerProblem(prompt, answer)).toBeUndefined();
        return answer;
      });
      // A focus may give more dice on a skill that the character does not have.
      const sheet = Object.entries(life.values).filter(([id]) => !id.startsWith('check-dice.'));
      for (const word of sheet.flat(2)) for (const id of String(word).split('.')) held.add(id);
    }
    expect(gone.filter((id) => held.has(id))).toEqual([]);
  },
);

test('a barred row is shown with its reason', () => {
  const pack = edited(hardnova, ({ species }) => (rowOf(species, 'sligg').off = true));
  const { prompt } = run(pin(hardnova, {}, pack), () => undefined);
  expect(answerProblem(prompt, 'sligg')).toBe('The GM has barred Sligg from this campaign.');
});

const bar =
  (table, ...ids) =>
  (tables) =>
    tables[table].rows.forEach((row) => (row.off = ids.length === 0 || ids.includes(row.id)));

test.each([
  [hardnova, bar('species'), 'Species: Every row is barred. Leave at least one in play.'],
  [
    hardnova,
    bar('early-education', 'primitive'),
    'Species, Gillie, Backgrounds: Every background is barred.',
  ],
  [
    hardnova,
    bar('early-education', 'criminal', 'technical', 'artistry'),
    'Digronian, Backgrounds: Every background that a female can have is barred.',
  ],
  [hardnova, bar('events'), 'would roll for ever'],
  [hardnova, bar('employment'), 'needs a sector that is in play'],
  [
    hardnova,
    (tables) => (bar('gimmicks', 'fame')(tables), tables['species-limits'].rows[0].gimmicks.push('fame')),
    'Human, Required gimmicks: Fame is barred.',
  ],
  [universe, bar('professions', 'colonist'), 'Professions: One that is in play must have no prerequisites'],
  [universe, bar('skills', 'urban'), 'The rules need this skill'],
  [micronauts, bar('fates'), 'Fates: Every row is barred.'],
  [novarion, bar('careers', 'docker'), /Imperial Verrane, Fallback: .* is barred/],
  [novarion, bar('classes'), 'One class that is in play must be open to everyone.'],
])('barring that would strand a character is refused: %#', (system, edit, why) => {
  expect(() => validPack(system, edited(system, edit))).toThrow(why);
});
