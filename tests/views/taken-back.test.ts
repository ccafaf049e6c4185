import { describe, expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { characterDetails } from '@/lib/views/character';
import { findingsOf } from '@/lib/views/findings';
import { instructionsFor, newsFor } from '@/lib/views/gm-notices';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { hardnova } from '@/lib/systems/hardnova';
import { PLAYER } from '../engine/support/ledger';
import { novaLife } from '../engine/support/lives';
import { finish } from '../engine/support/random-play';

const COUNT = 'early-education/count';
const approved = (table = novaLife()) => table.submit().verdict('approve');
const adjusted = (table = novaLife()) => table.act({ kind: 'adjust', id: 'skill.gambling', value: 3 });
const news = ({ character }) =>
  newsFor(characterDetails(character, {}), PLAYER.by).map(({ title, next }) => [title, next]);
const departures = ({ character }) =>
  findingsOf(character).departures.map((text) => text.replace(/ \(entry \d+\)/, ''));

describe('a withdrawn approval', () => {
  const TITLE = 'Your GM withdrew this character’s approval';

  it('is told to the player, who waits only until the next verdict', () => {
    const table = approved().withdraw();
    expect(news(table)).toEqual([[TITLE, 'It is out of the party, and waits for a new verdict.']]);
    expect(news(table.verdict('approve'))).toEqual([[TITLE, undefined]]);
  });

  it('no longer closes a request, which the next approval does', () => {
    const table = approved(novaLife().on('request', COUNT)).withdraw();
    expect(news(table).map(([title]) => title)).toEqual([TITLE]);
    expect(news(table.verdict('approve')).map(([title]) => title)).toEqual([
      TITLE,
      'Your GM approved this character as it was',
    ]);
  });

  it('is on the exports and in the report', () => {
    const table = approved().withdraw();
    const { approval, marks } = sheetCopyOf(table.character);
    expect([approval, marks[0]]).toEqual([
      undefined,
      'Not approved: the GM withdrew its approval on 2026-01-01.',
    ]);
    expect(departures(table)).toEqual(['Approval withdrawn']);
    expect(sheetCopyOf(table.verdict('return').submit().character).marks[0]).toBe(
      'Not approved: it awaits the GM.',
    );
  });
});

describe('a removed adjustment', () => {
  it('is told to the player in place of the adjustment, is off the exports, and stays in the report', () => {
    const table = adjusted(approved()).removeAdjustment();
    expect(news(table)).toEqual([['Your GM removed the adjustment that set Gambling to 3', undefined]]);
    expect(sheetCopyOf(table.character)).toMatchObject({ interventions: [], credits: [] });
    expect(departures(table)).toEqual(['Adjusted: Gambling to 3', 'Adjustment removed: Gambling to 3']);
  });

  it('is told once, with the sending back that removed it', () => {
    const table = adjusted().on('rewind', COUNT);
    expect(instructionsFor(characterDetails(table.character, {})).map(({ next }) => next)).toEqual([
      'The life goes back to that roll, and all that followed is void. So is the adjustment that set Gambling to 3.',
    ]);
    expect(news(table)).toEqual([]);
  });
});

describe('the move of an approved character', () => {
  const TITLE = 'Your GM moved this character to the campaign’s current rules';
  const { species } = hardnova.pack.tables;
  const retitled = {
    ...hardnova.pack,
    tables: { ...hardnova.pack.tables, species: { ...species, title: 'Peoples' } },
  };
  const [fitting, unfitting] = [pin(hardnova, {}, retitled), pin(hardnova, { 'heroic-abilities': 2 })];

  it('says that the approval is kept, and dates the move on the exports', () => {
    const table = approved().repin(fitting);
    expect(news(table)).toEqual([[TITLE, 'It kept all its choices, and its approval.']]);
    expect(departures(table)).toEqual(['Moved to other rules and kept approved']);
    expect(sheetCopyOf(table.character).approval).toBe(
      'Approved by the GM on 2026-01-01, and moved to other rules on 2026-01-01.',
    );
  });

  it('says which move made it a draft, until it is submitted again', () => {
    const table = approved().repin(fitting).repin(unfitting);
    expect(news(table).map(([, next]) => next.includes('it is a draft again'))).toEqual([false, true]);
    expect(departures(table).at(-1)).toBe('Moved to other rules and made a draft again');
    expect(news(approved(finish(table))).at(-1)).toEqual([TITLE, undefined]);
    expect(sheetCopyOf(table.character).approval).toBe('Approved by the GM on 2026-01-01.');
  });
});
