import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { packCaveats } from '@/lib/packs/marks';
import { universe } from '@/lib/systems/universe';
import { edited, gifted, habitat, play, playAtRandom, potentials, rowOf } from './play';

const { tables } = universe.pack;

describe('the built-in pack', () => {
  test('passes its schema unchanged, also through JSON', () => {
    expect(edited(() => {})).toStrictEqual(JSON.parse(JSON.stringify(universe.pack)));
  });

  test('has the rows that the book has', () => {
    const counts = {
      habitats: 180,
      environs: 33,
      professions: 23,
      benefits: 138,
      skills: 67,
      subskills: 22,
      languages: 17,
    };
    for (const [id, count] of Object.entries(counts)) expect(tables[id].rows, id).toHaveLength(count);
  });

  test('owns up to what is not as published', () => {
    expect(packCaveats(universe, { tables }).map(({ title }) => title)).toEqual([
      'Habitat Table',
      'Benefits',
      'Benefit choices',
      'Languages',
    ]);
  });

  test.each([
    ['ambush', 7, 'ay'],
    ['battlefield', 6, 'ld'],
    ['laser-stun-pistol', 5, 'dx'],
    ['pilot', 9, 'in'],
    ['compu-robot-tech', 9, 'in'],
    ['construction', 6, undefined],
    ['forgery-counterfeiting', 8, 'dx'],
    ['diplomacy', 6, 'em'],
    ['survival', 8, 'in'],
  ])('%s stops at %i and at %s', (id, max, limit) => {
    const row = rowOf(tables.skills, id);
    expect([row.max, row.limit]).toEqual([max, limit]);
  });

  test('lists a profession’s skills', () => {
    expect(rowOf(tables.professions, 'doctor').skills).toEqual(['teaching', 'diagnosis', 'treatment']);
    expect(rowOf(tables.professions, 'spacetrooper').onlyGravities).toEqual(['lt', 'hy', 'ex']);
    expect(rowOf(tables.professions, 'space-technician').oneLevelOnly).toEqual(['psion-tech']);
  });
});

test.each([
  [(t) => t.figures.rows.pop(), 'Figures: There is no row for Influence penalty'],
  [(t) => (rowOf(t.figures, 'starting-age').value = -1), 'cannot be -1'],
  [(t) => t.characteristics.rows.pop(), 'There is no row for Aggression'],
  [(t) => t.skills.rows.push(t.skills.rows[0]), 'also has the id "ambush"'],
  [(t) => t.heritage.rows.pop(), 'No row takes a roll of 10.'],
  [(t) => (t.standings.rows[0].from = -4), 'No row takes a roll of −5 or less'],
  [(t) => t.aging.rows.splice(2, 1), 'No row takes a roll of 37–38'],
  [(t) => (t['study-points'].rows[1].from = 5), 'No row takes a roll of 4.5'],
  [(t) => (t.ratings.rows[1].to = 3), 'runs backwards'],
  [(t) => t.habitats.rows.splice(17, 1), 'needs all ten columns'],
  [(t) => (t.habitats.rows[0].column = 2), 'listed twice'],
  [(t) => (t.habitats.rows[0].environ = 'swamp'), '"swamp" is not in Environs'],
  [(t) => (t.environs.rows[0].feature = 'cr'), 'Cratered peaks is listed twice'],
  [(t) => t['deep-space'].rows[0].gravityLevels.pop(), 'There is no row for Extreme'],
  [(t) => t.fields.rows[0].skills.push('juggling'), '"juggling" is not in Skills'],
  [(t) => (t.fields.rows[0].excludes = ['theoretical']), 'cannot exclude itself'],
  [(t) => (rowOf(t.professions, 'colonist').min = { st: 2 }), 'must have no prerequisites'],
  [(t) => (rowOf(t.professions, 'doctor').study = [['magic']]), '"magic" is not in Fields of study'],
  [
    (t) => (rowOf(t.professions, 'doctor').mustBuy = [{ skill: 'law', levels: 1 }]),
    'Law is not among its skills',
  ],
  [(t) => (rowOf(t.professions, 'spy').oneLevelOnly = ['urban']), 'cannot be used here'],
  [(t) => (t.employment.rows[0].years[0] = 5), '5 years is not in Career lengths'],
  [(t) => t['skill-points'].rows[0].points.pop(), 'needs an entry for each row'],
  [(t) => t.benefits.rows.pop(), 'no row for Star Sailor, F'],
  [(t) => (t.benefits.rows[0].choice = 'pony'), '"pony" is not in Benefit choices'],
  [(t) => t['subskill-points'].rows.pop(), 'each level from 1 to 9'],
])('a broken pack is refused: %#', (edit, sentence) => {
  expect(() => edited(edit)).toThrow(sentence);
});

describe('an edited pack', () => {
  test('is what the procedure reads', () => {
    const pack = edited((t) => {
      rowOf(t.figures, 'starting-age').value = 18;
      rowOf(t.professions, 'doctor').study = [['body']];
    });
    expect(play({ ...gifted('body'), profession: 'doctor' }, {}, pack).values.age).toBe(22);
  });

  test('reads a habitat roll beyond the table as its last row', () => {
    const pack = edited((t) => (t.heritage.rows[4].multiplier = 9));
    expect(play({ ...potentials(4, 0.5), ...habitat(10, 10) }, {}, pack).values.habitat).toBe(
      '3:FL-LV/EX-HO/1',
    );
  });

  const each = (table, changes) => table.rows.forEach((row) => Object.assign(row, changes));

  test.each([
    [
      'no points',
      (t) => {
        each(t['study-points'], { points: 0 });
        each(t['initial-points'], { points: 0 });
        each(t['skill-points'], { points: [0, 0, 0, 0, 0] });
        each(t.professions, { waiver: true });
        each(t.figures, { value: 0 });
      },
    ],
    [
      'more points than room',
      (t) => {
        each(t['study-points'], { points: 100 });
        each(t['initial-points'], { points: 100 });
        each(t['skill-points'], { points: [100, 100, 100, 100, 100] });
        each(t['subskill-points'], { points: 100, specialistPoints: 100 });
        each(t.skills, { max: 1 });
        each(t.aging, { points: 100 });
      },
    ],
    [
      'dues that cannot be met',
      (t) => {
        for (const row of t.professions.rows) {
          Object.assign(row, { waiver: true, skills: ['pilot', 'law'], oneLevelOnly: ['law'] });
          row.mustBuy = row.skills.map((skill) => ({ skill, levels: 9 }));
        }
        rowOf(t.figures, 'waiver-mental-power').value = 1;
        each(t.characteristics, { divisor: 3, agingOrder: 1 });
      },
    ],
    [
      'one of everything',
      (t) => {
        t.careers.rows = [{ years: 1, highestSkill: 0 }];
        each(t.employment, { years: [1] });
        each(t['skill-points'], { points: [5] });
        each(t.heritage, { multiplier: 0 });
        each(t.benefits, { choice: 'handgun' });
        rowOf(t['benefit-choices'], 'handgun').options = [{ id: 'pistol', name: 'Pistol' }];
      },
    ],
  ])('with %s has no dead end', (name, edit) => {
    const pack = edited(edit);
    const random = seedrandom(name);
    for (let count = 0; count < 30; count++) {
      const { values } = playAtRandom(random, universe.presets[count % 2].values, pack);
      expect(values).toHaveProperty('benefit-level');
      expect(Object.values(values)).not.toContain(NaN);
      expect(universe.sheet(values, pack.tables).headline).toBeTruthy();
    }
  });
});
