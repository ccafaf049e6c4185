import { describe, expect, it, vi } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { chiefSkills, chooseRow, chooseRowIfAny, pickRow, pointsRow, spendPoints } from '@/lib/kit';
import { toy } from '../engine/support/toy';
import { drive, TABLES } from './support';

const [MOON, MARS, IO] = TABLES.homes.rows;
const HOME = { step: 'home', title: 'Home', rows: [MOON, MARS, IO] };
const BARRED = 'The GM has barred Mars from this campaign.';
const notIo = (row) => (row === IO ? 'Too far.' : undefined);

describe('a choice among rows', () => {
  it('closes a barred row, gives each reason, and returns the row chosen', () => {
    const { asked, result } = drive(
      pickRow({ ...HOME, closed: notIo, detail: ({ id }) => `on ${id}` }),
      'moon',
    );
    expect(asked[0].options).toEqual([
      { id: 'moon', label: 'Moon', detail: 'on moon' },
      { id: 'mars', label: 'Mars', detail: 'on mars', closed: BARRED },
      { id: 'io', label: 'Io', detail: 'on io', closed: 'Too far.' },
    ]);
    expect(result).toBe(MOON);
  });

  it('is asked only if two or more are open', () => {
    expect(drive(chooseRow(HOME), 'io').result).toBe(IO);
    expect(drive(chooseRow({ ...HOME, closed: notIo }))).toEqual({ asked: [], result: MOON });
  });

  it('with nothing open has no answer, or is a fault where one is needed', () => {
    const shut = { ...HOME, closed: () => 'No.' };
    expect(drive(chooseRowIfAny(shut))).toEqual({ asked: [], result: undefined });
    expect(() => drive(chooseRow(shut))).toThrow('Nothing is open at home');
  });

  it('can fold the closed rows away at the end, with only their reasons', () => {
    const spec = {
      ...HOME,
      closedLast: true,
      group: () => 'Worlds',
      detail: () => 'Cold',
      folded: ['Worlds'],
    };
    const [{ options, folded }] = drive(chooseRow(spec), 'io').asked;
    expect(options).toEqual([
      { id: 'moon', label: 'Moon', group: 'Worlds', detail: 'Cold' },
      { id: 'io', label: 'Io', group: 'Worlds', detail: 'Cold' },
      { id: 'mars', label: 'Mars', group: 'Closed to you', closed: BARRED },
    ]);
    expect(folded).toEqual(['Worlds', 'Closed to you']);
  });

  it('previews the row under consideration', () => {
    const preview = ({ name }) => [{ kind: 'facts', title: name, rows: [] }];
    expect(previewOf(drive(pickRow({ ...HOME, preview }), 'io').asked[0], 'io')).toMatchObject([
      { title: 'Io' },
    ]);
  });

  it('is described only where a life stops, and as that life then stood', () => {
    const detail = vi.fn((life, { name }) => `${name} at ${life.values.age}`);
    const game = pin({
      ...toy,
      *procedure(life) {
        life.begin(toy.chapters[0]);
        for (const age of [10, 20]) {
          life.set('age', age);
          yield* pickRow({ ...HOME, step: `home/${age}`, detail: (row) => detail(life, row) });
        }
        life.set('age', 30);
      },
    });
    const { prompt, resume } = run(game, ({ step }) => (step === 'home/10' ? 'io' : undefined));
    resume(() => 'moon');
    expect(prompt.options.map((option) => option.detail)).toEqual(['Moon at 20', 'Mars at 20', 'Io at 20']);
    expect(detail).toHaveBeenCalledTimes(3);
  });
});

describe('points', () => {
  const spend = (points, ...rows) => spendPoints({ step: 'points', title: 'Points', points, rows });

  it('are asked for where a row has room', () => {
    const { asked, result } = drive(spend(2, pointsRow(MOON, { max: 3 }), pointsRow(MARS, { max: 3 })), {
      moon: 2,
    });
    expect(asked[0].rows).toEqual([
      { id: 'moon', label: 'Moon', base: 0, min: 0, max: 3, cost: 1 },
      { id: 'mars', label: 'Mars', base: 0, min: 0, max: 3, cost: 1, closed: BARRED },
    ]);
    expect(result).toEqual({ moon: 2 });
  });

  it('are not asked for where the minimums take them all, or no row can take any', () => {
    expect(drive(spend(2, pointsRow(MOON, { min: 2, max: 3 })))).toEqual({ asked: [], result: { moon: 2 } });
    expect(drive(spend(1, pointsRow(MOON, { max: 3, cost: 2 })))).toEqual({ asked: [], result: {} });
  });

  it('are told by the three rows that took most', () => {
    const rows = [...'ABCDEF'].map((name) => pointsRow({ id: name, name }, { max: 9 }));
    expect(chiefSkills(rows, { A: 1, B: 4, C: 1, D: 2, E: 1, F: 0 })).toBe('B, D and A, among other things');
    expect(chiefSkills(rows, {})).toBe('nothing of use');
  });
});
