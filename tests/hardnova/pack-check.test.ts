import { expect, test } from 'vitest';
import { parsePack } from '@/lib/engine/pack';
import { Refusal } from '@/lib/refusal';
import { hardnova } from '@/lib/systems/hardnova';
import { edited, rowOf } from './play';

const human = (tables) => rowOf(tables['species-limits'], 'human');
const war = (tables) => rowOf(tables.events, 'war');
const drop = (table, id) => (table.rows = table.rows.filter((row) => row.id !== id));

test('the built-in pack passes its schema unchanged, by way of JSON', () => {
  expect(parsePack(hardnova.packSchema, JSON.parse(JSON.stringify(hardnova.pack)))).toStrictEqual(
    hardnova.pack,
  );
});

test('the tables that are not the book’s own say so, and say why', () => {
  const others = Object.entries(hardnova.pack.tables).filter(([, { source }]) => source !== 'published');
  expect(Object.fromEntries(others.map(([id, { source }]) => [id, source]))).toEqual({
    skills: 'reconstructed',
    gimmicks: 'reconstructed',
    health: 'reconstructed',
    'species-limits': 'stand-in',
  });
  expect(others.filter(([, { note }]) => !note)).toEqual([]);
});

test('minimums may use up every ability point', () => {
  const pack = edited((tables) => [5, 4].forEach((min, index) => (human(tables).abilities[index].min = min)));
  expect(human(pack.tables).abilities.map(({ min }) => min)).toEqual([5, 4, 1, 1, 1]);
});

test.each([
  ['Skills: "athletics" is listed twice.', (t) => t.skills.rows.push(t.skills.rows[0])],
  [
    'A figure is missing: "highest-skill" is not in the table Figures.',
    (t) => drop(t.figures, 'highest-skill'),
  ],
  [
    'Skills, melee: "luck" is not in the table Abilities.',
    (t) => (rowOf(t.skills, 'melee').ability = 'luck'),
  ],
  [
    'Species, gillie: "noble" is not in the table Early Education.',
    (t) => rowOf(t.species, 'gillie').backgrounds.push({ id: 'noble' }),
  ],
  ['Species: "sligg" is not in the table Species limits.', (t) => drop(t['species-limits'], 'sligg')],
  ['Species limits, human: "wings" is not in the table Gimmicks.', (t) => human(t).gimmicks.push('wings')],
  ['Species limits, human: "fame" is listed twice.', (t) => human(t).gimmicks.push('fame', 'fame')],
  [
    'Species limits, human: "luck" is not in the table Abilities.',
    (t) => (human(t).abilities[0].id = 'luck'),
  ],
  ['Species limits, human: "fitness" is listed twice.', (t) => (human(t).abilities[1].id = 'fitness')],
  ['Species limits, human: every ability needs its limits.', (t) => human(t).abilities.pop()],
  ['Species limits, human: a minimum is above its maximum.', (t) => (human(t).abilities[0].min = 6)],
  [
    'Species limits, human: the minimums add up to more than the 12 ability points.',
    (t) => [0, 1].forEach((index) => (human(t).abilities[index].min = 5)),
  ],
  [
    'Early Education, technical: "magic" is not in the table Skills.',
    (t) => (t['early-education'].rows[0].skills[5] = 'magic'),
  ],
  [
    'Higher Education, engineering: "magic" is not in the table Skills.',
    (t) => (t['higher-education'].rows[0].skills[5] = 'magic'),
  ],
  [
    'Early Employment, corporate: "magic" is not in the table Skills.',
    (t) => (t.employment.rows[0].skills[5] = 'magic'),
  ],
  [
    'Higher Education, pilot: "noble" is not in the table Early Education.',
    (t) => (rowOf(t['higher-education'], 'pilot').background = 'noble'),
  ],
  [
    'Early Employment, rogue: "noble" is not in the table Early Education.',
    (t) => rowOf(t.employment, 'rogue').backgrounds.push('noble'),
  ],
  ['Higher Education has no column for "artistry".', (t) => drop(t['higher-education'], 'artistry')],
  [
    'Early Employment has no sector for "criminal".',
    (t) => ['private', 'rogue'].forEach((id) => drop(t.employment, id)),
  ],
  [
    'Events: every category is barred to "criminal".',
    (t) => t.events.rows.forEach((row) => (row.barredBackgrounds = ['criminal'])),
  ],
  ["Events needs a category for each of the die's six faces.", (t) => drop(t.events, 'crime')],
  [
    'Events, war: "noble" is not in the table Early Education.',
    (t) => war(t).barredBackgrounds.push('noble'),
  ],
  ['Events, war: "war-1" is listed twice.', (t) => (war(t).results[1].id = 'war-1')],
  ['Events, war: a category has six results, or none.', (t) => war(t).results.pop()],
  ['Events, war: "military-rank" is not in the table Gimmicks.', (t) => drop(t.gimmicks, 'military-rank')],
  ['Events, war: "weak" is listed twice.', (t) => war(t).results[3].effect.gimmicks.push('weak')],
  ['Events, war: "magic" is not in the table Skills.', (t) => war(t).results[1].effect.skills.push('magic')],
  [
    'Events, crime: "small-starship" is not in the table Contacts and possessions.',
    (t) => drop(t.assets, 'small-starship'),
  ],
])('refused: %s', (message, edit) => {
  expect(() => edited(edit)).toThrow(new Refusal(message));
});

test.each([
  ['a column of five', 'tables.employment.rows.0.skills', (t) => t.employment.rows[0].skills.pop()],
  ['a skill that costs nothing', 'tables.figures.rows.2.value', (t) => (t.figures.rows[2].value = 0)],
  [
    'a species without backgrounds',
    'tables.species.rows.0.backgrounds',
    (t) => (t.species.rows[0].backgrounds = []),
  ],
  ['an id with a capital', 'tables.skills.rows.0.id', (t) => (t.skills.rows[0].id = 'Athletics')],
  ['an unknown kind of gimmick', 'tables.gimmicks.rows.0.kind', (t) => (t.gimmicks.rows[0].kind = 'odd')],
  [
    'an unknown effect',
    'tables.events.rows.0.results.0.effect.type',
    (t) => (war(t).results[0].effect.type = 'die'),
  ],
  ['a misspelt field', 'tables.health.rows.0', (t) => (t.health.rows[0].boxs = 5)],
  ['an empty table', 'tables.health.rows', (t) => (t.health.rows = [])],
  ['a missing table', 'tables.events', (t) => delete t.events],
  ['another system’s name', 'system', (_, pack) => (pack.system = 'universe')],
])('a pack with %s is refused at %s', (_, path, edit) => {
  expect(() => edited(edit)).toThrow(new RegExp(`^${path}: `));
});
