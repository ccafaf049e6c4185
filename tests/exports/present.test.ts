import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { withVitals } from '@/lib/views/present-copy';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { csvOf, csvRowOf } from '@/server/exports/csv';
import { markdownOf } from '@/server/exports/markdown';
import { renderPdf } from '@/server/exports/pdf';
import { viewShared } from '@/server/features/sheets/shares';
import { change } from '../api/support/condition';
import { makeCampaign } from '../api/support/people';
import { Playing } from '../api/support/play';
import { testServer } from '../api/support/server';
import { played } from './support/copies';
import { readPdf, squashed } from './support/pdf';
import { bytesOf, get } from './support/routes';

const server = testServer();

const rowOf = (csv) => parse(csv, { bom: true, columns: true })[0];
const sectionOf = ({ sheet }, name) => sheet.sections.find(({ title }) => title === name);

function inPlay(system, play = {}, partyPlay = {}, names = {}) {
  const [character, context] = [played(system), { texts: {}, play, partyPlay, names }];
  return withVitals(sheetCopyOf(character, context), character, context);
}

it('every export holds the level, condition, counters, cash and gear of play', async () => {
  const { campaignId, gm, owner } = await makeCampaign(server, {
    system: 'novarion',
    policy: { startingLevel: 2 },
  });
  const character = await (await (await Playing.start(owner, campaignId)).playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  const { characterId } = character;
  const make = (...given) => change(owner, { campaignId, characterId }, ...given);
  const { max } = (await owner.api.condition.get({ characterId })).tracks.find(
    ({ id }) => id === 'hit-points',
  );
  const cash = (await owner.api.condition.gear({ characterId })).money.amount + 37;
  await make('gain', { thing: 'cash', amount: 37 });
  await make('add-thing', { load: 2 }, '=Jade idol');
  await make('damage', { amount: max });
  await change(gm, { campaignId }, 'add-counter', { start: 2, max: 3 }, 'Luck');

  const file = (format) => get(server, owner, 'sheet', { id: characterId, format });
  const credits = `${cash.toLocaleString('en')} credits`;
  const token = (await owner.api.share.create({ characterId })).path.split('/').at(-1);
  const { sheet } = await viewShared(server.db, token);
  const texts = [
    (await (await file('markdown')).text()).replace(/[*:\\]/g, ''),
    (await readPdf(await bytesOf(await file('pdf')))).text,
    sheet.sections.flatMap(({ items }) => items.flatMap(({ label, value }) => [label, value])).join(''),
  ];
  const facts = [
    'Level 2',
    `Hit points 0 of ${max}`,
    'Mortally wounded',
    'Luck 2 of 3',
    `Cash ${credits}`,
    '=Jade idol',
  ];
  for (const text of texts)
    expect(facts.filter((fact) => !squashed(text).includes(squashed(fact)))).toEqual([]);

  expect(rowOf(await (await file('csv')).text())).toMatchObject({
    'Record: Level': '2',
    'Vitals: Hit points': '0',
    'Vitals: State': 'Mortally wounded',
    'Vitals: Luck': '2',
    'Vitals: Cash': credits,
    Gear: expect.stringContaining('=Jade idol'),
  });
  const { system, items } = await (await file('foundry')).json();
  expect(system).toMatchObject({
    level: { value: 2 },
    health: { value: 0, max },
    credits: { carriedBase: cash },
  });
  expect(items.map(({ name }) => name)).toContain('=Jade idol');
});

it('gives the marks on a HardNova track once, beside its boxes', () => {
  const copy = inPlay('hardnova', { 'health/injury': 2 });
  expect(sectionOf(copy, 'Vitals')).toBeUndefined();
  expect(markdownOf(copy)).toContain('5 boxes, 2 marked');
  expect(rowOf(csvOf([csvRowOf(copy)]))).toMatchObject({
    'Health: Injury': '5',
    'Health: Injury marked': '2',
  });
});

it.each([
  [
    'novarion',
    ['Hit points', 'System Strain', 'Cash'],
    ['Combat: Hit points', 'Condition: System Strain', 'Benefits: Cash'],
  ],
  ['universe', ['Wealth'], ['Means: Wealth']],
  ['custom', ['Credits'], ['Record: Credits']],
])('gives %s’s %j only among the vitals, and keeps their released columns', (system, labels, columns) => {
  const copy = inPlay(system, { cash: 5 });
  for (const label of labels) {
    const holders = copy.sheet.sections.filter(({ items }) => items.some((item) => item.label === label));
    expect(holders.map(({ title }) => title)).toEqual(['Vitals']);
  }
  expect(Object.keys(rowOf(csvOf([csvRowOf(copy)])))).toEqual(expect.arrayContaining(columns));
});

it('marks a GM’s change to hit points among the vitals', () => {
  const credits = [{ id: 'hit-points', source: 'GM adjustment' }];
  expect(markdownOf({ ...inPlay('novarion'), credits })).toMatch(/Hit points.* of .*GM adjustment/);
});

describe('on paper', () => {
  it('what is spent of a reserve is crossed off, and what is borne of a burden', () => {
    const id = `@${'a'.repeat(20)}`;
    const heat = `counter/${id}`;
    const play = { 'item/revolver': 1, 'magazine/revolver': -2, [heat]: 1 };
    const { items } = sectionOf(inPlay('novarion', play, { [`${heat}/0/4`]: 1 }, { [id]: 'Heat' }), 'Vitals');
    expect(Object.fromEntries(items.map(({ label, pencil }) => [label, pencil]))).toMatchObject({
      Revolver: { boxes: 6, crossed: 2 },
      Heat: { boxes: 4, crossed: 1 },
    });
  });

  it('a line of gear has the load of all its things', async () => {
    const id = `@${'b'.repeat(20)}`;
    const copy = inPlay('novarion', { [`own/${id}/2`]: 7 }, {}, { [id]: 'Jade idol' });
    const { text } = await readPdf(await renderPdf({ title: 'Test', paper: 'a4', sheets: [{ copy }] }));
    expect(text).toContain(squashed('Jade idol ×7 14'));
  });
});

describe('in the CSV', () => {
  it.each(SYSTEMS)('nothing that $id writes needs an apostrophe', ({ id }) => {
    const cells = Object.values(rowOf(csvOf([csvRowOf(inPlay(id))])));
    expect(cells.filter((cell) => cell.startsWith("'"))).toEqual([]);
  });

  it('an attack starts with a word', () => {
    expect(rowOf(csvOf([csvRowOf(inPlay('novarion'))]))['Attacks: Unarmed']).toMatch(/^To hit [+−]\d, 1d\d/);
  });
});
