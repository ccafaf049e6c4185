import { describe, expect, it } from 'vitest';
import { universe } from '@/lib/systems/universe';
import { Hero } from './in-play';
import { sectionOf } from './play';

// A hero has ST 5, EN 6, DX 7 and AY 8, which is the order of `body`, and IN 9 and MP 4.

const IDS = ['st', 'en', 'dx', 'ay'];
const giant = () => new Hero({}, { st: 30, en: 30, dx: 30, ay: 30 });

function struck(total, hero = new Hero(), shock = 1) {
  hero.make('hit', { from: 'close', total }, shock);
  return hero;
}

describe('the Hit Table', () => {
  // From a total of 1 to one of 40.
  const LOSSES =
    '0st 1st 1dx 2en 2ay 3en 3st 4en 4ay 5en 5st 6en 6dx 7en 7ay 8en 8st 9en 9ay 10en 10st 11en 11dx 12en 13st 13st 14en 14en 15ay 15ay 16en 16en 16en 17st 17st 17st 17st 18en 18en 18en';

  it('takes what each row says', () => {
    LOSSES.split(' ').forEach((loss, index) => {
      const left = IDS.map((id) => 30 - (loss.endsWith(id) ? parseInt(loss) : 0));
      expect(struck(index + 1, giant()).body, loss).toEqual(left);
    });
  });

  it('is read at a d10 plus the Hit Strength of every shot that hit', () => {
    const hero = giant();
    expect(hero.make('hit', { strength: 8, fires: 3 }, 5, 1).result).toBe('Agility 30 → 15');
  });

  it('spills down the table, past whatever is at 0, and from the last row to Strength', () => {
    expect(struck(16).body).toEqual([3, 0, 7, 8]);
    expect(struck(12, new Hero().lose({ en: 4, dx: 6 })).body).toEqual([5, 0, 0, 5]);
    expect(struck(38, new Hero({}, { en: 15 })).body).toEqual([2, 0, 7, 8]);
  });

  it.each([
    [4, [5, 6, 7, 8], 'is unharmed'],
    [3, [5, 6, 7, 8], 'superficial damage'],
    [2, [5, 6, 3, 8], 'light damage'],
    [1, [5, 6, 2, 8], 'heavy damage'],
  ])('at 13, with an Armor Result of 3, meets a Defense Rating of %i', (defense, body, damage) => {
    const hero = new Hero();
    expect(hero.make('hit', { strength: 10, defense }, 3, 1).details[1]).toContain(damage);
    expect(hero.body).toEqual(body);
  });
});

describe('the states', () => {
  it('a d10 over Mental power is shock, until it is ended', () => {
    expect(struck(2, new Hero(), 4).states).not.toHaveProperty('In shock');
    const hero = struck(2, new Hero(), 5);
    expect(hero.states).toHaveProperty('In shock');
    hero.make('end-shock');
    expect(hero.states).not.toHaveProperty('In shock');
  });

  it('shock does not outlast an hour', () => {
    const hero = struck(2, new Hero(), 5);
    hero.make('heal', { days: 0, hours: 1 });
    expect(Object.keys(hero.states)).toEqual(['Wounded']);
  });

  it('one who is unhurt or unconscious makes no shock check', () => {
    for (const total of [1, 12]) expect(struck(total, new Hero(), 10).states).not.toHaveProperty('In shock');
  });

  it.each([
    [{ en: 6 }, ['Unconscious', 'In danger', 'Wounded']],
    [{ ay: 8 }, ['Cannot move', 'In danger', 'Wounded']],
    [{ dx: 7 }, ['Cannot hold anything', 'In danger', 'Wounded']],
    [{ st: 5 }, ['In danger', 'Wounded']],
    [{ st: 5, en: 6 }, ['Dead']],
  ])('after losing %j', (losses, states) => {
    expect(Object.keys(new Hero().lose(losses).states)).toEqual(states);
  });
});

describe('an hour at 0', () => {
  it('costs a point for good on 10 or less, which the sheet, healing and a ceiling follow', () => {
    const hero = new Hero({ disguise: 6 }).lose({ dx: 7, ay: 8 });
    expect(hero.make('lasting-harm', {}, 10, 11).result).toBe('Full Dexterity 7 → 6');
    expect(hero.body).toEqual([5, 6, 0, 0]);
    hero.make('heal', { days: 1000 });
    expect([hero.body, hero.earningFaces('disguise/anonymous')]).toEqual([[5, 6, 6, 8], []]);
    const { values, tables } = hero.actor;
    expect(sectionOf(universe.sheet(values, tables, hero.actor), 'Characteristics').items[2].value).toBe(6);
  });

  it('kills on 1 or 2, for Endurance alone', () => {
    const died = (losses, face) => {
      const hero = new Hero().lose(losses);
      hero.make('lasting-harm', {}, face);
      return 'Dead' in hero.states;
    };
    expect([died({ en: 6 }, 2), died({ en: 6 }, 3), died({ st: 5 }, 1)]).toEqual([true, false, false]);
  });

  it('is taken back whole by a rejection', () => {
    const hero = new Hero().lose({ st: 5 });
    const { play } = hero.actor;
    hero.reject(hero.make('lasting-harm', {}, 4));
    expect(hero.actor.play).toEqual(play);
  });
});

describe('healing', () => {
  it.each([
    [1, 1],
    [2, 1],
    [3, 3],
    [4, 3],
    [5, 6],
    [7, 6],
    [8, 10],
    [10, 10],
    [11, 16],
    [14, 16],
    [15, 24],
  ])('with %i lost takes %i days a point', (st, days) => {
    const hero = giant().lose({ st });
    hero.make('heal', { days: days - 1, hours: 23 });
    expect(hero.body[0]).toBe(30 - st);
    hero.make('heal', { days: 0, hours: 1 });
    expect(hero.body[0]).toBe(31 - st);
  });

  it('is even, and at one rate, however the time is split', () => {
    const hero = new Hero().lose({ en: 4, ay: 1, st: 2 });
    const bodies = [1, 2, 3, 4, 5, 6, 7].map(() => hero.make('heal', { days: 6 }) && hero.body.join(''));
    expect(bodies).toEqual(['3377', '4377', '4378', '4478', '5478', '5578', '5678']);
    expect(hero.actor.play).toEqual({});
    expect(() => hero.make('heal')).toThrow('There are no wounds to heal.');
  });

  it('is not for the dead', () => {
    expect(() => new Hero().lose({ st: 5, en: 6 }).make('heal')).toThrow('The dead do not heal.');
  });
});

describe('treatment', () => {
  const [DIAGNOSE, TREAT] = [{ diagnosed: 'ann' }, { patient: 'ann' }];
  function ward(levels, more) {
    const patient = new Hero({}, {}, 'ann').lose({ st: 4, dx: 1 });
    return { patient, healer: new Hero(levels, more).with(patient) };
  }

  it('needs a successful diagnosis, which counts the patient’s hits and is never one’s own', () => {
    const { healer } = ward({ treatment: 1 });
    expect(healer.task('diagnosis/diagnose', 76, DIAGNOSE).result).toBe('Failed by 1');
    expect(() => healer.chance('treatment/treat', TREAT)).toThrow(/needs a successful Diagnosis/);
    expect(() => healer.chance('diagnosis/diagnose', { diagnosed: 'hero' })).toThrow(
      /not one of the options/,
    );
  });

  it.each([
    [1, 20, 0],
    [1, 21, 1],
    [1, 40, 1],
    [1, 41, 2],
    [1, 70, 2],
    [1, 71, 3],
    [0, 71, 0],
  ])('after Diagnosis %i passes by %i, has %i more levels', (diagnosis, margin, more) => {
    const { healer } = ward({ diagnosis, treatment: 1 });
    healer.task('diagnosis/diagnose', (diagnosis ? 85 : 75) - margin, DIAGNOSE);
    expect(healer.chance('treatment/treat', TREAT)).toBe(1 + 9 + (1 + more) ** 2);
  });

  // Five points take 6 days each, and full Endurance is 6. The last is 144 hours over 26.
  it.each([
    [0, 2, '6 days'],
    [0, 1, '2 days'],
    [5, 36, '1 day'],
    [5, 15, '6 hours'],
  ])('at level %i, on a roll of %i, returns a point every %s', (treatment, face, time) => {
    const { healer, patient } = ward({ treatment }, { familiar: ['treatment'] });
    healer.task('diagnosis/diagnose', 50, DIAGNOSE);
    healer.task('treatment/treat', face, TREAT);
    expect(patient.states).toEqual({ Treated: `A point returns every ${time}.` });
  });

  it('keeps the best result, until a new wound', () => {
    const { patient } = ward();
    const first = patient.make('treated', { margin: 20 });
    patient.make('treated', { margin: -1 });
    patient.make('heal', { days: 0, hours: 17 });
    expect(patient.body).toEqual([3, 6, 7, 8]);
    expect(patient.lose({ ay: 1 }).states).toEqual({ Wounded: 'A point returns every 3 days.' });
    expect(() => patient.reject(first)).toThrow(/healed or worsened since/);
  });
});
