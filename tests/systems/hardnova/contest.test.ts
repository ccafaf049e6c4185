import { describe, expect, it } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { hardnova } from '@/lib/systems/hardnova';

/** With a total of 7 in melee. */
function planOf(move, choices) {
  const values = { 'ability.fitness': 3, 'skill.melee': 4 };
  const moves = hardnova.play.sheetMoves({ values, tables: hardnova.pack.tables }, []);
  return planMove(moves, move, { skill: 'melee', ...choices }).plan;
}

describe('extra dice', () => {
  const task = (extra, more) => planOf('task', { 'extra-dice': extra, ...more });
  const chance = (plan) => plan.figures()[0].rows.at(-1).value;

  it('keep the lowest two with a bonus die: 174 ways in 216 to roll 7 or less', () => {
    expect(task('bonus-1').read([2, 6, 3])).toMatchObject({ result: 'Passed, margin +2', dropped: [1] });
    expect([task('bonus-1').dice, chance(task('bonus-1'))]).toEqual([[6, 6, 6], '81%']);
  });

  it('keep the highest two with a penalty die: 69 ways in 216', () => {
    expect(task('penalty-1').read([2, 6, 3])).toMatchObject({ result: 'Failed, margin −2', dropped: [0] });
    expect(chance(task('penalty-1'))).toBe('32%');
  });

  it('may be several, and a double is read from the two that count', () => {
    expect(task('bonus-2', { difficulty: 9 }).read([1, 6, 6, 1])).toMatchObject({
      tone: 'good',
      dropped: [1, 2],
    });
    expect(task('penalty-2', { difficulty: -9 }).read([1, 6, 6, 1])).toMatchObject({
      tone: 'bad',
      dropped: [0, 3],
    });
  });
});

describe('a contest', () => {
  it.each([
    ['the larger margin wins, though its roll is higher', [3, 3, 2, 3], 'Won by 1'],
    ['the smaller margin loses, though it passes', [3, 3, 1, 2], 'Lost by 1'],
    ['of two failures the nearer wins', [4, 4, 4, 5], 'Won by 3'],
    ['equal margins tie', [3, 3, 2, 2], 'Tied'],
  ])('%s', (_, faces, result) => {
    expect(planOf('contest', { opponent: 5 }).read(faces).result).toBe(result);
  });

  it('says where the rules are not known', () => {
    const said = (...faces) => planOf('contest', { opponent: 7 }).read(faces).details.slice(2).join();
    expect([said(2, 3, 3, 4), said(2, 3, 3, 2), said(3, 4, 6, 6)]).toEqual([
      '',
      expect.stringMatching(/tie is not known/),
      expect.stringMatching(/double .* not known/),
    ]);
  });

  it('has exact odds: at equal totals, 146 ways in 1,296 tie', () => {
    const odds = (opponent) =>
      planOf('contest', { opponent })
        .figures()[0]
        .rows.map(({ value }) => value);
    expect(odds(7)).toEqual(['44%', '11%', '44%']);
    // One ahead: 721, 140 and 435 ways.
    expect(odds(6)).toEqual(['56%', '11%', '34%']);
  });

  it('gives each side its own extra dice', () => {
    const plan = planOf('contest', { opponent: 7, 'extra-dice': 'bonus-1', 'opponent-dice': 'penalty-1' });
    expect(plan.read([1, 2, 6, 1, 2, 6])).toMatchObject({
      result: 'Won by 5',
      dropped: [2, 3],
      opposedFrom: 3,
    });
  });
});
