import { expect, test } from 'vitest';
import { hardnova } from '@/lib/systems/hardnova';
import { DETRIMENTAL, PSIONIC, BENEFICIAL, SKILLS, SKILLS_BY_ABILITY } from './book';
import { fated, itemsOf, play, SOLDIER } from './play';

const { tables } = hardnova.pack;
const shown = (sheet, title, field = 'value') =>
  itemsOf(sheet, title).map((item) => [item.label, item[field]]);

test('a finished life has these values, and no others', () => {
  expect(play({ ...fated(4, 4), species: 'ktsorii', sex: 'male' }).values).toEqual({
    species: 'ktsorii',
    sex: 'male',
    background: 'military',
    'higher-education': 'spacer',
    sectors: ['rogue'],
    'ability.fitness': 5,
    'ability.awareness': 3,
    'ability.creativity': 1,
    'ability.reasoning': 2,
    'ability.influence': 1,
    'skill.athletics': 8,
    'skill.brawling': 6,
    'skill.firearms': 5,
    'skill.gunnery': 2,
    'skill.melee': 3,
    'skill.scanning': 2,
    'skill.seduction': 1,
    gimmicks: [],
    'event-category': 'politics',
    event: 'politics-4',
    contacts: ['usu-politician'],
    'health.fatigue': 5,
    'health.injury': 5,
  });
});

test('the history reads in the order of the life', () => {
  const { sheet } = play({ ...fated(1, 3), species: 'ktsorii', sex: 'male' });
  expect(sheet.headline).toBe('Kt’Sorii, military family');
  expect(shown(sheet, 'History')).toEqual([
    ['Species', 'Kt’Sorii'],
    ['Sex', 'Male'],
    ['Family', 'Military'],
    ['Schooling', 'Spacer'],
    ['Employment', 'Rogue'],
    ['Life event', 'Decorated'],
  ]);
  expect(shown(play(fated(6)).sheet, 'History').at(-1)).toEqual(['Life event', 'Quiet life']);
});

test('a sheet that is not begun has blank abilities and no history', () => {
  const { sheet } = play({});
  expect([sheet.headline, itemsOf(sheet, 'History'), itemsOf(sheet, 'Skills')]).toEqual(['', [], []]);
  expect(shown(sheet, 'Abilities')).toEqual(
    ['Fitness', 'Awareness', 'Creativity', 'Reasoning', 'Influence'].map((name) => [name, undefined]),
  );
});

test('trained skills are listed by name, out of 8, with their totals', () => {
  const items = itemsOf(play(SOLDIER).sheet, 'Skills');
  expect(
    items.map(
      ({ label, value, max, total, note }) => `${label} ${value}/${max}, total ${total} with ${note}`,
    ),
  ).toEqual([
    'Athletics 8/8, total 13 with Fitness',
    'Brawling 6/8, total 11 with Fitness',
    'Firearms 5/8, total 10 with Fitness',
    'Gunnery 2/8, total 7 with Fitness',
    'Melee 3/8, total 8 with Fitness',
    'Scanning 2/8, total 4 with Reasoning',
    'Seduction 1/8, total 2 with Influence',
  ]);
});

test.each(Object.entries(SKILLS_BY_ABILITY))(
  '%s adds to the total of just its own skills',
  (ability, skills) => {
    const values = {
      [`ability.${ability}`]: 4,
      ...Object.fromEntries(SKILLS.map((id) => [`skill.${id}`, 2])),
    };
    const raised = itemsOf(hardnova.sheet(values, tables), 'Skills').filter(({ total }) => total === 6);
    expect(raised.map(({ id }) => id).sort()).toEqual(skills.map((id) => `skill.${id}`).sort());
  },
);

test.each([
  ['psionic', PSIONIC],
  ['detrimental', DETRIMENTAL],
  [undefined, [...BENEFICIAL, 'criminal']],
])('the note on a gimmick gives its kind: %s', (note, gimmicks) => {
  const items = itemsOf(hardnova.sheet({ gimmicks }, tables), 'Gimmicks');
  expect(items.map((item) => item.note)).toEqual(gimmicks.map(() => note));
});

test('ruling 10: a mechanical enhancement is noted on that gimmick alone', () => {
  const { sheet } = play(fated(5, 1, [['musclebound', { cost: 'skill.melee' }]]));
  expect(shown(sheet, 'Gimmicks', 'note')).toEqual([
    ['Musclebound', undefined],
    ['Heightened Vision', 'mechanical enhancement'],
  ]);
});

test.each([
  [4, 4, 'Contacts', 'Major USU politician'],
  [4, 5, 'Contacts', 'Major planetary politician'],
  [2, 6, 'Possessions', 'Small starship'],
])('ruling 10: the event of %i and %i goes under %s', (category, result, section, label) => {
  expect(itemsOf(play(fated(category, result)).sheet, section).map((item) => item.label)).toEqual([label]);
});

test('there are two health tracks of five boxes', () => {
  expect(shown(play(SOLDIER).sheet, 'Health', 'max')).toEqual([
    ['Fatigue', 5],
    ['Injury', 5],
  ]);
});

test.each([
  ['higher-education/1', 'Step 5', ['Athletics 0 → 1']],
  ['gimmick/1', 'Step 8', ['Gimmick: Fame']],
  ['gimmick/1/cost', 'Step 8', ['Fitness 5 → 4']],
  ['gimmick/2/cost', 'Step 8', ['Melee 3 → 0']],
  ['event/result', 'Last step', ['Gimmick: Musclebound', 'A mechanical enhancement']],
])('the changes made by %s are put down to it and to %s', (step, rule, effects) => {
  const { life } = play(
    fated(5, 2, [
      ['fame', { cost: 'ability.fitness' }],
      ['elite', { cost: 'skill.melee' }],
    ]),
  );
  const changes = life.changes.filter((change) => change.step === step && change.rule === rule);
  expect(changes.flatMap((change) => hardnova.effect(change, tables) ?? [])).toEqual(effects);
});
