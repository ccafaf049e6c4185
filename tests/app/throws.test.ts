import { expect, it } from 'vitest';
import { queueOf, stayOf, throwsOf } from '@/app/_features/table/throws';

const roll = (seq, at, more = {}) => ({ seq, at, story: [], tone: 'plain', roll: { dice: [6] }, ...more });
const life = (characterId, moments) => ({ characterId, moments });
const seqs = (throws) =>
  throws.map(({ life, rolls }) => life.characterId + rolls.map(({ seq }) => seq).join('+'));

it('gives every roll a turn in the order of landing, and joins only the plain ones of one press', () => {
  const ada = [
    roll(1, 'a'),
    roll(2, 'a'),
    roll(3, 'c'),
    roll(4, 'c', { story: ['Fell.'] }),
    roll(5, 'c'),
    roll(6, 'c', { tone: 'triumph' }),
  ];
  const bo = [roll(1, 'b'), roll(2, 'b', { roll: undefined, story: ['Chose.'] }), roll(3, 'd')];
  expect(seqs(throwsOf({ lives: [life('B', bo), life('A', ada)] }))).toEqual([
    'A1+2',
    'B1',
    'A3',
    'A4',
    'A5',
    'A6',
    'B3',
  ]);
});

it('shows six side by side at most', () => {
  const rolls = Array.from({ length: 8 }, (_, seq) => roll(seq, 'a'));
  expect(seqs(throwsOf({ lives: [life('A', rolls)] }))).toEqual(['A0+1+2+3+4+5', 'A6+7']);
});

it('queues what has not been shown, and in a flood passes over the oldest plain rolls', () => {
  const rolls = Array.from({ length: 60 }, (_, seq) =>
    roll(seq, String(100 + seq), seq === 2 && { tone: 'disaster' }),
  );
  const throws = throwsOf({ lives: [life('A', rolls)] });
  expect(seqs(queueOf(throws.slice(0, 3), new Set([throws[0].key])))).toEqual(['A1', 'A2']);
  const flooded = seqs(queueOf(throws, new Set()));
  expect([flooded.length, flooded[0], flooded[1], flooded.at(-1)]).toEqual([40, 'A2', 'A21', 'A59']);
});

it('hurries for a queue, but always leaves time to read a disaster', () => {
  const [disaster] = throwsOf({ lives: [life('A', [roll(1, 'a', { tone: 'disaster' })])] });
  expect(stayOf(disaster, 3)).toBeLessThan(stayOf(disaster, 0));
  expect(stayOf(disaster, 40)).toBeGreaterThanOrEqual(2_000);
});
