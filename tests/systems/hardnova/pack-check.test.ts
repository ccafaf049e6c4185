import { expect, test } from 'vitest';
import { parsePack } from '@/lib/packs/inspect';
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
  [
    'Skills, Athletics: An earlier row also has the id "athletics".',
    (t) => t.skills.rows.push(t.skills.rows[0]),
  ],
  ['Figures: There is no row for Highest skill.', (t) => drop(t.figures, 'highest-skill')],
  ['Skills, Melee, Ability: "luck" is not in Abilities.', (t) => (rowOf(t.skills, 'melee').ability = 'luck')],
  [
    'Species, Gillie, Backgrounds, Row 2, Background: "noble" is not in Early Education.',
    (t) => rowOf(t.species, 'gillie').backgrounds.push({ id: 'noble' }),
  ],
  ['Species limits: There is no row for Sligg.', (t) => drop(t['species-limits'], 'sligg')],
  [
    'Species limits, Human, Required gimmicks: "wings" is not in Gimmicks.',
    (t) => human(t).gimmicks.push('wings'),
  ],
  [
    'Species limits, Human, Required gimmicks: Fame is listed twice.',
    (t) => human(t).gimmicks.push('fame', 'fame'),
  ],
  [
    'Species limits, Human, Abilities: There is no row for Fitness.',
    (t) => (human(t).abilities[0].id = 'luck'),
  ],
  [
    'Species limits, Human, Abilities, Fitness: Fitness is listed twice.',
    (t) => (human(t).abilities[1].id = 'fitness'),
  ],
  ['Species limits, Human, Abilities: There is no row for Influence.', (t) => human(t).abilities.pop()],
  [
    'Species limits, Human, Abilities, Fitness, Minimum: This is above the maximum of 5.',
    (t) => (human(t).abilities[0].min = 6),
  ],
  [
    'Species limits, Human, Abilities: The minimums add up to more than the 12 ability points.',
    (t) => [0, 1].forEach((index) => (human(t).abilities[index].min = 5)),
  ],
  [
    'Early Education, Technical, Skills, Roll 6: "magic" is not in Skills.',
    (t) => (t['early-education'].rows[0].skills[5] = 'magic'),
  ],
  [
    'Higher Education, Engineering, Skills, Roll 6: "magic" is not in Skills.',
    (t) => (t['higher-education'].rows[0].skills[5] = 'magic'),
  ],
  [
    'Early Employment, Corporate, Skills, Roll 6: "magic" is not in Skills.',
    (t) => (t.employment.rows[0].skills[5] = 'magic'),
  ],
  [
    'Higher Education, Pilot, Background: "noble" is not in Early Education.',
    (t) => (rowOf(t['higher-education'], 'pilot').background = 'noble'),
  ],
  [
    'Early Employment, Rogue, Backgrounds: "noble" is not in Early Education.',
    (t) => rowOf(t.employment, 'rogue').backgrounds.push('noble'),
  ],
  [
    'Higher Education: The Artistry background needs a row that is in play.',
    (t) => drop(t['higher-education'], 'artistry'),
  ],
  [
    'Early Employment: The Criminal background needs a sector that is in play.',
    (t) => ['private', 'rogue'].forEach((id) => drop(t.employment, id)),
  ],
  [
    'Events: Every category is barred to the Criminal background, which would roll for ever.',
    (t) => t.events.rows.forEach((row) => (row.barredBackgrounds = ['criminal'])),
  ],
  ['Events: This needs exactly 6 entries, and has 5.', (t) => drop(t.events, 'crime')],
  [
    'Events, War, Barred backgrounds: "noble" is not in Early Education.',
    (t) => war(t).barredBackgrounds.push('noble'),
  ],
  [
    'Events, War, Results, Advanced training: An earlier row also has the id "war-1".',
    (t) => (war(t).results[1].id = 'war-1'),
  ],
  ['Events, War, Results: A category has six results, or none.', (t) => war(t).results.pop()],
  [
    'Events, War, Results, Promotion, Effect, One of: "military-rank" is not in Gimmicks.',
    (t) => drop(t.gimmicks, 'military-rank'),
  ],
  [
    'Events, War, Results, Wounded in action, Effect, One of: Weak is listed twice.',
    (t) => war(t).results[3].effect.gimmicks.push('weak'),
  ],
  [
    'Events, War, Results, Advanced training, Effect, Skills: "magic" is not in Skills.',
    (t) => war(t).results[1].effect.skills.push('magic'),
  ],
  [
    'Events, Crime, Results, Galactic con-man, Effect, Which: "small-starship" is not in Contacts and possessions.',
    (t) => drop(t.assets, 'small-starship'),
  ],
])('refused: %s', (message, edit) => {
  expect(() => edited(edit)).toThrow(new Refusal(message));
});

test.each([
  [
    'a column of five',
    'Early Employment, Corporate, Skills: This needs exactly 6 entries, and has 5.',
    (t) => t.employment.rows[0].skills.pop(),
  ],
  [
    'a skill that costs nothing',
    'Figures, Cost of a level outside the background, Value: This must be from 1 to 100.',
    (t) => (t.figures.rows[2].value = 0),
  ],
  [
    'a species without backgrounds',
    'Species, Human, Backgrounds: This needs at least 1 entry.',
    (t) => (t.species.rows[0].backgrounds = []),
  ],
  [
    'an id with a capital',
    'Skills, Athletics, Id: An id is in lower case, with hyphens, such as zero-g.',
    (t) => (t.skills.rows[0].id = 'Athletics'),
  ],
  [
    'an unknown kind of gimmick',
    'Gimmicks, Military Rank, Kind: "odd" is not Beneficial, Psionic, Detrimental or From events only.',
    (t) => (t.gimmicks.rows[0].kind = 'odd'),
  ],
  [
    'an unknown effect',
    'Events, War, Results, Promotion, Effect: There is no type "die".',
    (t) => (war(t).results[0].effect.type = 'die'),
  ],
  [
    'a misspelt field',
    'Health tracks, Fatigue: There is no field "boxs". Did you mean boxes?',
    (t) => (t.health.rows[0].boxs = 5),
  ],
  ['an empty table', 'Health tracks: This needs at least 1 entry.', (t) => (t.health.rows = [])],
  ['a missing table', 'Events: This is missing.', (t) => delete t.events],
  [
    'another system’s name',
    'Its system is "universe", and not "hardnova".',
    (_, pack) => (pack.system = 'universe'),
  ],
])('a pack with %s is refused: %s', (_, message, edit) => {
  expect(() => edited(edit)).toThrow(new Refusal(message));
});
