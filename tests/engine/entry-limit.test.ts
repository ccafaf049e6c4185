import { beforeAll, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { Refusal } from '@/lib/refusal';
import { Table } from './support/table';
import { toy, TOY } from './support/toy';

const FULL = new Refusal('A player can make at most 2,000 entries in one ledger. Start a new character.');

const dither = (table) => table.answer('home', 'ring').undo('home');

/** 1,996 entries by the player. */
const nearlyFull = new Table(TOY);
beforeAll(() => {
  for (let pair = 0; pair < 998; pair++) dither(nearlyFull);
});

const full = () => nearlyFull.fork().answer('home', 'moon').roll(1, 1, 1);

it('takes a player’s 2,000th entry, and refuses the next', () => {
  const table = full();
  expect(table.entries).toHaveLength(2001);
  expect(() => table.answer('job', 'scout')).toThrow(FULL);
});

it('refuses the whole of a batch that would pass the limit', () => {
  const table = dither(nearlyFull.fork()).answer('home', 'moon');
  expect(() => table.act(table.rollAct())).toThrow(FULL);
});

it('still lets the GM rule on a full ledger, and the player abandon it', () => {
  const { file } = full().approveRoll('stat/1').reject('stat/2').act({ kind: 'abandon' });
  expect(verify(file, [toy])).toMatchObject({ result: 'verified', character: { status: 'abandoned' } });
});
