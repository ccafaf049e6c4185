import { describe, expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { fitted, granted, readWishes } from '@/lib/lab/wishes';
import { playWith, problemsOf, systemOf } from './support';

const GAME = {
  traits: {
    Skills: {
      each: ['Pilot', 'Maps', 'Talk', 'Pistol', { name: 'Guns', includes: ['Pistol'] }],
      untrained: -1,
    },
    Job: { 'one of': 'Jobs' },
  },
  hopes: { 'a pilot': ['Pilot', 'Maps'], 'a gunner': 'Pistol' },
  tables: {
    Jobs: [
      { name: 'Clerk', drill: ['Talk', '-1 Pilot'], study: ['Talk'] },
      { name: 'Scout', drill: ['Talk', 'Guns'], study: ['Pilot', 'Maps'] },
      { name: 'Guide', drill: ['Maps'], study: ['Talk'] },
    ],
  },
  steps: [
    { pick: 'Job' },
    {
      pick: 'Training',
      options: [
        { name: 'Drill', then: { roll: 'Lesson', on: 'Job.drill' } },
        { name: 'Study', then: { roll: 'Lesson', on: 'Job.study' } },
      ],
    },
    'Talk or +1 Pilot',
  ],
};

const system = systemOf(GAME);
const hoping = (hope) => readWishes(pin(system), { hope });

function reasons(hope, replies) {
  const { prompt, values } = playWith(system, replies);
  return fitted(prompt, values, hoping(hope)).options.map(({ fit }) => fit?.reason);
}

describe('a hope', () => {
  it('fits the rows whose columns name its skills, and not one that takes them away', () => {
    expect(reasons('pilot')).toEqual([undefined, 'Can give you Pilot and Maps.', 'Can give you Maps.']);
  });

  it('fits the option that reads the right column of the row that was chosen', () => {
    expect(reasons('pilot', { job: 'scout' })).toEqual([undefined, 'Can give you Pilot and Maps.']);
    expect(reasons('pilot', { job: 'clerk' })).toEqual([undefined, undefined]);
  });

  it('goes by way of a group', () => {
    expect(reasons('gunner', { job: 'scout' })).toEqual(['Can give you Guns.', undefined]);
  });

  it('fits one side of a choice between gains', () => {
    const replies = { job: 'scout', training: 'drill', lesson: [1] };
    expect(reasons('pilot', replies)).toEqual([undefined, 'Can give you Pilot.']);
  });

  it('comes true with a level in the first skill', () => {
    const lives = [{ 'skills.pilot': 1 }, { 'skills.pilot': 0 }, { 'skills.maps': 3 }];
    expect(lives.map((values) => granted(values, hoping('pilot')))).toEqual([true, false, false]);
  });

  it('must name what a character can have', () => {
    const said = (hopes) => problemsOf({ ...GAME, hopes }).map(({ message }) => message);
    expect(said({ 'a pilot': 'Piloot' })[0]).toContain('Did you mean Pilot?');
    expect(said({ 'a pilot': 'Skills' })[0]).toContain('is not a skill');
    expect(said({ 'a pilot': [] })[0]).toContain('Name the skill');
  });
});
