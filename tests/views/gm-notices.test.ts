import { describe, expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { characterDetails } from '@/lib/views/character';
import { instructionsFor, newsFor } from '@/lib/views/gm-notices';
import { reasonId } from '@/lib/ledger/file';
import { hardnova } from '@/lib/systems/hardnova';
import { GM, PLAYER } from '../engine/support/ledger';
import { novaChild, novaLife } from '../engine/support/lives';
import { finish } from '../engine/support/random-play';

const COUNT = 'early-education/count';
const ROLL = 'your 2 on Early Education: number of rolls';

/** Every entry has its kind for a reason. */
const told = ({ character, entries }) =>
  characterDetails(
    character,
    Object.fromEntries(entries.map(({ seq, kind }) => [reasonId(seq), `Why ${kind}`])),
  );
const news = (table, reader = PLAYER.by) => newsFor(told(table), reader);
const titles = (words) => words.map(({ title }) => title);

const decline = (table) => table.act({ kind: 'decline', target: table.ofKind('request').at(-1).seq });
const adjust = (table) => table.act({ kind: 'adjust', id: 'skill.gambling', value: 3 });
const STATUSES = {
  draft: (table) => table,
  submitted: (table) => table.submit(),
  approved: (table) => table.submit().verdict('approve'),
};

describe.each(Object.entries(STATUSES))('the player of a character that is %s', (_, reach) => {
  it('is told of a declined request, with the reason, though they have played on', () => {
    const table = reach(finish(decline(novaChild().roll(2).on('request', COUNT))));
    expect(news(table)).toMatchObject([
      { title: `Your GM declined your request about ${ROLL}`, reason: 'Why decline' },
    ]);
  });

  it('is told of an adjustment, with the reason', () => {
    expect(news(adjust(reach(novaLife())))).toMatchObject([
      { title: 'Your GM set Gambling to 3', reason: 'Why adjust' },
    ]);
  });

  it('is told that it was handed to them, and nothing that was meant for the player before', () => {
    const table = reach(decline(novaLife().on('request', COUNT))).act({ kind: 'hand-over', to: 'heir' });
    expect(titles(news(table, 'heir'))).toEqual(['Your GM handed this character to you']);
  });
});

it('a request that an approval settles is answered too', () => {
  expect(titles(news(novaLife().on('request', COUNT).approveRoll(COUNT)))).toEqual([
    `Your GM answered your request by approving ${ROLL}`,
  ]);
  expect(news(novaLife().on('request', COUNT).submit().verdict('approve'))).toMatchObject([
    { next: `That closes your request about ${ROLL}.` },
  ]);
  expect(news(novaLife().approveRoll(COUNT).submit().verdict('approve'))).toEqual([]);
});

it('a ruling or a move to other rules says when it has taken a submission back', () => {
  const step = 'early-education/1';
  const ruled = novaLife()
    .submit()
    .on('set-roll', step, { step, faces: [5] });
  const again = 'That made it a draft, which you must submit again.';
  expect(news(ruled)).toMatchObject([
    { title: 'Your GM set Early Education (Military) to 5', reason: 'Why set-roll', next: again },
  ]);
  expect(news(ruled.submit())).toMatchObject([{ next: undefined }]);
  const other = pin(hardnova, { 'one-sector': true });
  expect(news(novaLife().submit().repin(other))).toMatchObject([{ reason: 'Why repin', next: again }]);
  expect(news(novaLife().repin(other))).toMatchObject([{ reason: 'Why repin', next: undefined }]);
});

it('a return from retirement is news, but not to the GM who did it', () => {
  const table = STATUSES.approved(novaLife()).act({ kind: 'retire' }).act({ kind: 'reinstate' });
  expect(titles(news(table))).toEqual(['Your GM brought this character out of retirement']);
  expect(news(table, GM.by)).toEqual([]);
});

it('an instruction says whether it was asked for, and goes once it is carried out', () => {
  const instructions = (table) => instructionsFor(told(table));
  expect(titles(instructions(novaLife().reject(COUNT)))).toEqual([`Your GM rejected ${ROLL}`]);
  expect(titles(instructions(novaLife().on('request', 'species').on('reopen', 'species')))).toEqual([
    'Your GM reopened your choice for Species, as you asked',
  ]);
  const granted = novaLife().on('request', COUNT).reject(COUNT);
  expect(instructions(granted)).toMatchObject([
    { tone: 'good', title: `Your GM granted a reroll of ${ROLL}`, reason: 'Why reject-roll' },
  ]);
  expect(instructions(granted.fork().act({ kind: 'abandon' }))).toEqual([]);
  expect(instructions(granted.roll(2))).toEqual([]);
});
