import { expect, test } from 'vitest';
import { BACKGROUNDS, EMPLOYMENT, FACES, SECTORS, SPECIES } from './book';
import { enrolled, openIn, play, rolls, schooled } from './play';

const jobs = (count, list) => ({
  ...rolls(
    'employment',
    count,
    list.map(([, face]) => face),
  ),
  ...Object.fromEntries(list.map(([sector], index) => [`employment/${index + 1}/sector`, sector])),
});

/** A technician whose one skill, Biomechanics, stands in no sector. */
const MEDIC = { ...enrolled('technical', { school: 'medical' }), ...rolls('higher-education', 1, [2]) };

test.each(SPECIES)('ruling 2: $species (sex: $sex) gets a job for each pip, up to $jobs', (row) => {
  for (const face of FACES) {
    const count = Math.min(face, row.jobs);
    const { skills, values, next } = play({
      ...schooled(row.open[0], { species: row.species, sex: row.sex }),
      ...jobs(face, Array(count).fill(['rogue', 6])),
    });
    expect(skills.seduction).toBe(count);
    expect(values.sectors).toEqual(Array(count).fill('rogue'));
    expect(next.step).toBe('training');
  }
});

test('the count die shows what each face is worth to the species', () => {
  const { next } = play(schooled('primitive', { species: 'kinosian' }));
  expect(next.rows.map(({ label }) => label)).toEqual(['1 roll', ...Array(5).fill('2 rolls')]);
});

test.each(BACKGROUNDS)('the %s background has just its own sectors', (background) => {
  const { next } = play({ ...schooled(background), 'employment/count': 1 });
  const open = Object.keys(SECTORS).filter((sector) => SECTORS[sector].includes(background));
  expect(openIn(next)).toEqual(open.sort());
});

test('a closed sector is refused with its reason', () => {
  expect(() => play({ ...schooled('criminal'), ...jobs(1, [['public', 1]]) })).toThrow(
    'The Public sector is not open to the Criminal background.',
  );
});

test.each(Object.keys(EMPLOYMENT))('each face of the %s column gives a level of its skill', (sector) => {
  const learned = FACES.map((face) => play({ ...MEDIC, ...jobs(1, [[sector, face]]) }).skills);
  expect(learned).toEqual(EMPLOYMENT[sector].map((skill) => ({ biomechanics: 1, [skill]: 1 })));
});

test('ruling 4: each job has a sector of its own, chosen before its roll', () => {
  const sectors = ['corporate', 'military', 'corporate'];
  const { skills, values, asked } = play({
    ...MEDIC,
    ...jobs(
      3,
      sectors.map((sector) => [sector, 4]),
    ),
  });
  expect(skills).toEqual({ biomechanics: 1, commodities: 2, demolitions: 1 });
  expect(values.sectors).toEqual(sectors);
  expect(Object.keys(asked).filter((step) => /^employment\/\d/.test(step))).toEqual(
    [1, 2, 3].flatMap((n) => [`employment/${n}/sector`, `employment/${n}`]),
  );
  expect(asked['employment/1'].ahead).toEqual([]);
  expect(asked['employment/3/sector'].suggested).toBe('military');
});

test('ruling 6: a job that would give a ninth level is rolled again in the same sector', () => {
  const { skills, values, next } = play({
    ...enrolled('political'),
    ...rolls('early-education', 4, [2, 2]),
    ...rolls('higher-education', 6, [1, 1, 1, 1, 1, 1]),
    ...jobs(1, [['public', 2]]),
    'employment/1/again/1': 3,
  });
  expect(skills).toEqual({ academics: 8, computers: 1 });
  expect(values.sectors).toEqual(['public']);
  expect(next.step).toBe('training');
});
