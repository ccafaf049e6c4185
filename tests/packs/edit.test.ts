import { expect, test } from 'vitest';
import { differences } from '@/lib/packs/difference';
import { idFrom, withCell, withEntry, withEntryRaised, withoutEntry } from '@/lib/packs/edit';
import { parseDraft } from '@/lib/packs/inspect';
import { withSources } from '@/lib/packs/sources';
import { warningsIn } from '@/lib/packs/warnings';
import { hardnova } from '@/lib/systems/hardnova';
import { micronauts } from '@/lib/systems/micronauts';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { BUILT_IN } from '@/tests/engine/support/systems';
import { builtIn, edited, faultsIn, packOf, pathOf, rowOf } from './support';

test.each([
  ['Kt’Sorii (Old)', 'ktsorii-old'],
  ['Éclaireur', 'eclaireur'],
  ['Human', 'human-2'],
  ['宇宙人', 'row'],
])('%s gets the id %s', (name, id) => expect(idFrom(name, new Set(['human']))).toBe(id));

test.each(BUILT_IN)('a blank row in any table of $name leaves a draft that can be stored', (system) => {
  const workbook = Object.keys(system.pack.tables).reduce(
    (workbook, id) => withEntry(workbook, [id, 'rows'], 'New'),
    builtIn(system),
  );
  const stored = JSON.parse(JSON.stringify(packOf(system, workbook)));
  expect(parseDraft(system.packSchema, stored)).toEqual(packOf(system, workbook));
});

test('a new species gets its limits, and a new ability a limit in every species', () => {
  const workbook = withEntry(
    withEntry(builtIn(hardnova), ['species', 'rows'], 'Vorn'),
    ['abilities', 'rows'],
    'Luck',
  );
  expect(rowOf(workbook.tables['species-limits'], 'vorn').abilities.at(-1)).toEqual({
    id: 'luck',
    min: 1,
    max: 5,
  });
  expect(faultsIn(hardnova, workbook)).toEqual([
    'Species, Vorn, Backgrounds, Row 1, Background: Choose one.',
  ]);
});

test('a copied profession has its benefits, and takes them with it when removed', () => {
  const path = ['professions', 'rows'];
  const workbook = withEntry(builtIn(universe), path, 'Vet', pathOf(universe, 'professions', 'doctor')[2]);
  const benefits = (id) =>
    workbook.tables.benefits.rows
      .filter(({ profession }) => profession === id)
      .map(({ profession, ...rest }) => rest);
  expect(benefits('vet')).toHaveLength(6);
  expect(benefits('vet')).toEqual(benefits('doctor'));
  expect(faultsIn(universe, workbook)).toEqual([]);
  expect(withoutEntry(workbook, path, universe.pack.tables.professions.rows.length).tables).toEqual(
    universe.pack.tables,
  );
});

test('a copied career is offered where the first is, and a blank one draws a warning', () => {
  const path = ['careers', 'rows'];
  const copy = withEntry(builtIn(novarion), path, 'Marines', 0);
  const offering = (id) => copy.tables.polities.rows.filter(({ careers }) => careers.includes(id));
  expect(offering('marines')).toEqual(offering('army'));
  expect([...warningsIn(copy)]).toEqual([]);
  // A school has the id `college`, and the two are looked up as one.
  const blank = withEntry(builtIn(novarion), path, 'College');
  expect(blank.tables.careers.rows.at(-1).id).toBe('college-2');
  expect([...warningsIn(blank)].map(({ message }) => message)).toEqual([
    'A row of Schools is also named "College", so players cannot tell them apart.',
    'No polity offers it, so nobody can enter it.',
  ]);
});

test('a column of figures follows the row of the table that heads it', () => {
  const years = (workbook) => workbook.tables.employment.rows.at(-1).years;
  const [first, second, ...rest] = years(builtIn(universe));
  expect(years(withEntryRaised(builtIn(universe), ['careers', 'rows'], 1))).toEqual([second, first, ...rest]);
  expect(years(withoutEntry(builtIn(universe), ['careers', 'rows'], 0))).toEqual([second, ...rest]);
});

test('renaming keeps the id of a row that others may name, and remakes that of a row inside one', () => {
  const row = ['fates', 'rows', 0];
  const workbook = withCell(
    withCell(builtIn(micronauts), [...row, 'name'], 'Champion'),
    [...row, 'labels', 0, 'name'],
    'Paladin',
  );
  expect(workbook.tables.fates.rows[0]).toMatchObject({
    id: micronauts.pack.tables.fates.rows[0].id,
    labels: [{ id: 'paladin' }, {}],
  });
});

test('an edited table is the house’s whatever it claims, and barring a row is no edit', () => {
  const { tables } = withSources(
    hardnova.pack,
    edited(hardnova, (tables) => {
      tables.figures.rows[0].value = 14;
      tables['species-limits'].rows[0].gimmicks = ['fame'];
      tables.species.rows[0].off = true;
      tables.health.source = 'published';
    }),
  );
  expect(['figures', 'species-limits', 'species', 'health'].map((id) => tables[id].source)).toEqual([
    'house',
    'house',
    'published',
    'reconstructed',
  ]);
  expect(tables['species-limits']).not.toHaveProperty('note');
});

test('the difference is told in words', () => {
  const after = edited(novarion, ({ careers, gear, polities, figures }) => {
    rowOf(figures, 'starting-age').value = 16;
    gear.rows.push({ id: 'kite', name: 'Kite', load: 1, techLevel: 0, group: 'Toys' });
    polities.rows[0].careers = polities.rows[0].careers.filter((id) => id !== 'navy');
    careers.rows[0].growth[0].effects = [
      { type: 'attribute', attributes: ['int', 'wis', 'cha'], amount: -1 },
    ];
    rowOf(careers, 'corsair').off = true;
    careers.rows[0].mishaps.rows.pop();
  });
  const changes = differences(builtIn(novarion), builtIn(novarion).with([], after.tables));
  expect(changes.map(({ words }) => words)).toEqual([
    'Figures, Age at the first term, Value: 18 → 16',
    'General gear, Kite: added',
    `Polities, Imperial Verrane, Careers and schools: ${rowOf(after.tables.careers, 'navy').name} removed`,
    'Careers, Line Infantry, Growth, Roll 1, Effects: +2 Strength → −1 Mental',
    expect.stringContaining(
      `Careers, Line Infantry, Mishaps: Roll 12 removed (${novarion.pack.tables.careers.rows[0].mishaps.rows.at(-1).text}`,
    ),
    `Careers, ${rowOf(after.tables.careers, 'corsair').name}: barred`,
  ]);
});
