import { describe, expect, test } from 'vitest';
import { textsProblem } from '@/lib/engine/prompts/write';
import { CALLINGS, FATES } from './book';
import { ACROYEAR, ARCHVILLAIN, itemsOf, play, whole } from './play';

const rolesOn = ({ sheet }) => itemsOf(sheet, 'Calling and Fate');

describe.each([
  ['calling', 'Calling', CALLINGS, 10],
  ['fate', 'Fate', FATES, 11],
])('a %s', (role, title, book, count) => {
  const shown = (persona) => rolesOn(persona).find(({ id }) => id === role);
  const own = whole(ACROYEAR, { [role]: 'own', [`${role}/own`]: 'written' });

  test(`is one of ${count}, or the player’s own`, () => {
    const { options } = play(whole(ACROYEAR)).asked[role];
    expect(options.map(({ id }) => id)).toEqual([...Object.keys(book), 'own']);
    expect(options.filter(({ closed }) => !closed)).toHaveLength(count + 1);
  });

  test.each(Object.entries(book))(
    '%s says when it applies, under each label (ruling 3)',
    (id, [labels, words]) => {
      for (const label of labels.length > 0 ? labels : [undefined]) {
        const persona = play(whole(ACROYEAR, { [role]: id, [`${role}/label`]: label }));
        const { values, asked, next } = persona;
        expect([values[role], values[`${role}-label`], next]).toEqual([id, label, undefined]);
        expect(asked[`${role}/label`]?.options.map((option) => option.id) ?? []).toEqual(labels);
        expect(asked[role].options.find((option) => option.id === id).detail).toMatch(words);
        expect(shown(persona)).toMatchObject({ value: expect.stringMatching(words), flag: undefined });
        expect(shown(persona).label.toLowerCase()).toBe(`${role}: ${(label ?? id).replace('-', ' ')}`);
      }
    },
  );

  test('that the player writes is flagged, and its words stay out of the values (ruling 4)', () => {
    const texts = { [`${role}/name`]: 'Smuggler', [`${role}/applies`]: 'When hiding cargo.' };
    const persona = play(own, { texts });
    expect(shown(persona)).toEqual({
      id: role,
      label: `${title}: Smuggler`,
      value: 'When hiding cargo.',
      flag: 'the player’s own',
    });
    expect(persona.values[role]).toBe('own');
    expect(JSON.stringify([persona.values, persona.life.story])).not.toContain('Smuggler');
  });

  test('that the player writes needs both its texts, which bind', () => {
    const { fields } = play(own).asked[`${role}/own`];
    expect(fields.map(({ binding }) => binding)).toEqual([true, true]);
    expect(textsProblem(fields, { [`${role}/name`]: 'Smuggler' })).toBe('When it applies cannot be empty.');
  });

  test('whose words have been erased still shows', () => {
    expect(shown(play(own))).toMatchObject({ label: `${title}: Unnamed ${title}`, flag: 'the player’s own' });
  });

  test('cannot be written when own-callings is off', () => {
    expect(() => play(own, { house: { 'own-callings': false } })).toThrow(
      `Writing your own ${title} needs the house rule Own Callings and Fates, which is off`,
    );
  });

  test('that is on no list is refused', () => {
    expect(() => play(whole(ACROYEAR, { [role]: 'guide' }))).toThrow('"guide" is not one of the options');
  });
});

test('only the Archvillain’s label adds to the sheet (ruling 3)', () => {
  const fate = (changes) => rolesOn(play(whole(ACROYEAR, changes)))[1].value;
  expect(fate(ARCHVILLAIN)).toMatch(/Against Heroes.*Fate-Enigma to escape/);
  expect(fate({ ...ARCHVILLAIN, 'fate/label': 'villain' })).toBe('Against Heroes.');
});
