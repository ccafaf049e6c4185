import { describe, expect, test } from 'vitest';
import { adviceOn, textsProblem } from '@/lib/engine/prompts/write';
import { micronauts } from '@/lib/systems/micronauts';
import { USUAL_POOLS } from './book';
import { ACROYEAR, HOMEWORLDER, itemOf, itemsOf, marked, MENTOR, play, whole } from './play';

const labelsOf = (sheet, title) => itemsOf(sheet, title).map(({ label }) => label);

describe('the sheet', () => {
  test('is headed by species, Calling and Fate', () => {
    expect(play(whole(ACROYEAR, MENTOR)).sheet.headline).toBe('Acroyear · Calling: Mentor · Fate: Sidekick');
    expect(play(ACROYEAR).sheet.headline).toBe('Acroyear');
  });

  test('lists the traits before there is anything on them', () => {
    const sheet = micronauts.sheet({}, micronauts.pack.tables);
    expect(sheet.headline).toBe('');
    expect(labelsOf(sheet, 'Identity')).toEqual(['Species', 'Calling', 'Fate', 'Weapon', 'Armour']);
    expect(sheet.sections.flatMap(({ items }) => items).filter(({ value }) => value)).toEqual([]);
  });

  test('gives each trait in type, in plain text and in speech', () => {
    const { sheet } = play(ACROYEAR);
    expect(itemOf(sheet, 'Armour')).toMatchObject({
      id: 'trait.armour',
      value: 'D6 + D8 + d10',
      notation: { spoken: 'd6, racial d8, species d10' },
    });
    expect(itemOf(sheet, 'Species')).toMatchObject({
      value: 'd10',
      note: 'Acroyear',
      notation: { runs: [{ text: 'd10', style: 'italic' }], spoken: 'species d10' },
    });
  });

  test('has a key to the three ways of writing a die', () => {
    const [key] = play(ACROYEAR).sheet.sections.flatMap(({ figure }) => figure ?? []);
    expect(key.rows.map(({ label, notation }) => [label, marked(notation)])).toEqual([
      [expect.stringContaining('own die'), 'D8'],
      [expect.stringContaining('Racial die'), '_D8_'],
      [expect.stringContaining('species die'), '*d8*'],
    ]);
  });

  test('has the usual pools, largest die first and the species die last', () => {
    const { sheet } = play(HOMEWORLDER);
    expect(labelsOf(sheet, 'Usual pools')).toEqual(USUAL_POOLS);
    expect(itemsOf(sheet, 'Usual pools').map(({ notation }) => marked(notation))).toEqual([
      '_D12_ + D10 + _D10_ + D8',
      'D8 + D6',
      'D4 + D4',
      'D12 + D10 + _D10_ + *d6*',
      'D10 + _D10_ + D8',
      'D12 + _D8_ + D6',
      'D10 + D4 + _D4_',
    ]);
  });
});

describe('the signature weapon and armour', () => {
  const texts = { 'weapon/name': 'Arc lance', 'armour/name': 'Mirror plate' };

  test.each(['melee', 'blast'])('the weapon can be a %s weapon', (weapon) => {
    const { values, sheet } = play(whole(ACROYEAR, { weapon }), { texts });
    expect(values.weapon).toBe(weapon);
    expect(itemOf(sheet, 'Weapon').note).toBe(`Arc lance (${weapon})`);
    expect(itemOf(sheet, 'Armour').note).toBe('Mirror plate');
  });

  test('both must be named, but show without their names', () => {
    const { asked, sheet } = play(whole(ACROYEAR));
    expect(textsProblem(asked.signature.fields, { 'weapon/name': 'Axe' })).toBe(
      'Signature armour cannot be empty.',
    );
    expect([itemOf(sheet, 'Weapon').note, itemOf(sheet, 'Armour').note]).toEqual([
      'Unnamed weapon (melee)',
      'Unnamed armour',
    ]);
  });

  test('Armour of None keeps its dice, and needs no name', () => {
    const { asked, sheet } = play(whole(ACROYEAR, { armour: 'none' }), { texts });
    expect(itemOf(sheet, 'Armour')).toMatchObject({ note: 'None', value: 'D6 + D8 + d10' });
    expect(asked.signature.fields.map(({ id }) => id)).toEqual(['weapon/name']);
  });
});

describe('the background (ruling 5)', () => {
  const five = { background: 'Raised on a hulk.', allies: 'Ana\n\nBo\nCy', enemies: 'Dex\nEel' };
  const six = { ...five, enemies: 'Dex\nEel\nFay' };

  test('stands on the sheet, with Allies and Enemies', () => {
    const { sheet } = play(whole(ACROYEAR), { texts: five });
    expect(itemsOf(sheet, 'Background').map(({ value }) => value)).toEqual(['Raised on a hulk.']);
    expect([labelsOf(sheet, 'Allies'), labelsOf(sheet, 'Enemies')]).toEqual([
      ['Ana', 'Bo', 'Cy'],
      ['Dex', 'Eel'],
    ]);
  });

  test('more than five Allies and Enemies draw a warning, and no refusal', () => {
    const { asked, sheet } = play(whole(ACROYEAR), { texts: six });
    expect(adviceOn(asked.background, five)).toBeUndefined();
    expect(adviceOn(asked.background, six)).toContain('no more than 5');
    expect(textsProblem(asked.background.fields, six)).toBeUndefined();
    expect(itemOf(sheet, 'Advice').value).toContain('no more than 5');
  });
});
