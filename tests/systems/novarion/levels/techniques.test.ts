import { describe, expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { allTechniques } from '@/lib/systems/novarion/levels/techniques';
import { effortCostFor, effortCostOf } from '@/lib/systems/novarion/rules/effort-costs';
import { bench } from '../bench';
import { firstOpen, openIn, play } from '../play';
import { buying, levelled, psychic } from './support';

/** Levels 0 to 4, with bars between. After each name is its Effort: while active, scene, day or none. */
const BOOK = {
  biopsionics: `Psychic Succor d | Mastered Succor n; Organic Purification Protocols d; Remote Repair s
    | Invincible Stand s; Major Organ Restoration n; Tissue Integrity Field d
    | Accelerated Succor n; Metamorph a; Teratic Overload s
    | Holistic Optimization Patterning d; Quintessential Reconstruction n`,
  metapsionics: `Psychic Refinement n | Cloak Powers a; Mindtracing s; Synthetic Adaptation n
    | Neural Trap a; Psychic Static d; Suspended Manifestation d
    | Concert of Minds a; Metadimensional Friction s; Psychic Tutelage n; Surge Momentum d
    | Flawless Mastery n; Impervious Pavis of Will n`,
  precognition: `Oracle d | Intuitive Response s; Sense the Need d; Terminal Reflection d
    | Alternate Outcome d; Destiny’s Shield d | Anguished Vision d; Cursed Luck s; Forced Outcome s
    | Not My Time d; Prophecy a`,
  telekinesis: `Telekinetic Manipulation s | Kinetic Transversal a; Pressure Field s; Telekinetic Armory a
    | Impact Sump d; Slip Field s; Telekinetic Expertise n; Thermokinesis s
    | Reactive Telekinesis s; Tangible Force Construct s; Telekinetic Ram s | Force Puppetry d; Telekinetic Flight a`,
  telepathy: `Telepathic Contact d | Facile Mind s; Transmit Thought n | Far Thought n; Suppress Cognition s
    | Reflex Response d; Telepathic Assault d | Memory Editing d; Unity of Thought n`,
  teleportation: `Personal Apportation s | Proficient Apportation n; Spatial Awareness a
    | Burdened Apportation d; Perceptive Dislocation d; Spatial Synchrony Mandala n
    | Effortless Apportation n; Rift Reduplication d; Stutterjump a | Deep Intrusion d; Offensive Apportation d`,
};

const atNinth = (made, script, given) => levelled(levelled(made, 8), 9, script, given);

describe.each([novarion, novarion.previous])('in revision $revision', ({ pack: { tables }, glossary }) => {
  test.each(Object.entries(BOOK))('%s has the book’s techniques, each with its Effort', (id, book) => {
    const rows = allTechniques(tables).filter(({ discipline }) => discipline === id);
    const levels = [0, 1, 2, 3, 4].map((level) =>
      rows.filter((row) => row.level === level).map((row) => `${row.name} ${effortCostOf(row)[0]}`),
    );
    expect(levels).toEqual(book.split('|').map((level) => level.split(';').map((each) => each.trim())));
    for (const { name } of rows)
      expect(glossary(tables).find((term) => term.name === name).meaning).toMatch(/^[A-Z].+\.$/);
  });
});

test('level 0 of a discipline gives its core, and each later level a free technique of that level or lower', () => {
  const { values, asked } = atNinth(psychic('precognition'), {
    ...buying(9, 'telepathy', 'telepathy', 'telepathy'),
    'level/9/spend/2/telepathy/1': 'facile-mind',
    'level/9/spend/3/telepathy/2': 'transmit-thought',
  });
  expect(values.techniques.slice(2)).toEqual(['telepathic-contact', 'facile-mind', 'transmit-thought']);
  expect(openIn(asked['level/9/spend/3/telepathy/2'])).toEqual([
    'transmit-thought',
    'far-thought',
    'suppress-cognition',
  ]);
  expect(values['psychic-points']).toBe(8 - 6);
});

test('an extra technique costs its level, and needs the discipline at that level', () => {
  const buy = (skill) =>
    atNinth(psychic('telepathy'), buying(9, 'technique.reflex-response'), { 'skill.telepathy': skill });
  expect(buy(3).values).toMatchObject({
    'psychic-points': 8 - 3,
    techniques: expect.arrayContaining(['reflex-response']),
  });
  expect(() => buy(2)).toThrow('Reflex Response needs Telepathy-3.');
});

test('Synthetic Adaptation needs Program-0 or Fix-0', () => {
  const buy = (...ids) =>
    levelled(psychic('metapsionics'), 2, buying(2, ...ids, 'technique.synthetic-adaptation'));
  expect(() => buy()).toThrow('Synthetic Adaptation needs the skill Program or Fix.');
  expect(buy('fix').values.techniques).toContain('synthetic-adaptation');
});

test('Flawless Mastery frees one technique of Effort, once only', () => {
  const script = { ...buying(9, 'technique.flawless-mastery'), 'level/9/spend/1/mastered': 'cloak-powers' };
  const { note, asked } = atNinth(psychic('metapsionics'), script, { 'skill.metapsionics': 4 });
  expect(note('Techniques', 'Cloak Powers')).toMatch(/No Effort\.$/);
  expect(openIn(asked['level/9/spend/2'])).not.toContain('technique.flawless-mastery');
});

test('Impervious Pavis of Will may be learned again, for another discipline', () => {
  const pavis = 'technique.impervious-pavis-of-will';
  const script = {
    ...buying(9, pavis, pavis),
    'level/9/spend/1/against': 'telepathy',
    'level/9/spend/2/against': 'biopsionics',
  };
  const { note, asked, values } = atNinth(psychic('metapsionics'), script, { 'skill.metapsionics': 4 });
  expect(note('Techniques', 'Impervious Pavis of Will')).toContain('Against Telepathy, Biopsionics.');
  expect(openIn(asked['level/9/spend/2/against'])).not.toContain('telepathy');
  expect(values).not.toHaveProperty('psychic-points');
});

test.each([
  ['biopsionics', 'Psychic Succor', ['stabilises', '1d6+1', '2d6+2', '2d6+6', '3d6+8']],
  [
    'metapsionics',
    'Psychic Refinement',
    ['Senses', '1 more Effort', 'who is a psychic', '2 more Effort', '10 hit points'],
  ],
  ['precognition', 'Oracle', ['a minute', 'a day', 'a week', '3 months', 'a year']],
  ['telekinesis', 'Telekinetic Manipulation', ['one hand', '200 kg', '400 kg', '800 kg', '1,000 kg']],
  [
    'telepathy',
    'Telepathic Contact',
    ['feelings', 'language', 'surface thoughts', 'one answer', 'all memory'],
  ],
  ['teleportation', 'Personal Apportation', ['10 m', '100 m', '10 km', '1,000 km', 'near orbit']],
])('the core of %s grows with the skill', (id, name, levels) => {
  const made = psychic(id);
  for (const [skill, words] of levels.entries())
    expect(levelled(made, 2, {}, { [`skill.${id}`]: skill }).note('Techniques', name)).toContain(words);
});

test.each([
  ['psychic-succor', 'mastered-succor', 'none'],
  ['telekinetic-manipulation', 'telekinetic-expertise', 'none'],
  ['telepathic-contact', 'facile-mind', 'scene'],
  ['personal-apportation', 'effortless-apportation', 'none'],
])('%s with %s costs %s', (core, easier, cost) => {
  const { tables } = novarion.pack;
  const row = allTechniques(tables).find(({ id }) => id === core);
  expect(effortCostFor({ tables, values: { techniques: [core, easier] } }, row)).toBe(cost);
});

test('a GM’s row replaces the later technique with its id, and may add one', () => {
  const row = { discipline: 'telepathy', level: 2, standsAlone: false, text: 'Ours.' };
  const { pack } = bench((_, { techniques }) =>
    techniques.rows.push(
      { ...row, id: 'far-thought', name: 'Far Thought', off: true },
      { ...row, id: 'echo', name: 'Echo', effort: 'scene' },
    ),
  );
  const made = play(
    { class: 'psychic', 'discipline/1': 'telepathy', 'discipline/2': 'telepathy' },
    { pack, otherwise: firstOpen },
  );
  const step = 'level/3/spend/1/telepathy/2';
  const { asked, note } = levelled(made, 3, { ...buying(3, 'telepathy'), [step]: 'echo' });
  expect(openIn(asked[step])).toEqual(['transmit-thought', 'echo', 'suppress-cognition']);
  expect(note('Techniques', 'Echo')).toBe('Ours. Effort for the scene.');
});
