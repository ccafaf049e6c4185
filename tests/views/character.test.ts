import { describe, expect, it } from 'vitest';
import { characterDetails } from '@/lib/views/character';
import { sheetViewOf } from '@/lib/views/sheet';
import { novaChild, novaLife } from '../engine/support/lives';
import { toy } from '../engine/support/toy';
import { choose, living } from './support/living';

describe('a portrait', () => {
  function* procedure(life) {
    life.tell('Born.');
    life.begin({ id: 'quiet', title: 'Quiet years', rule: '2' });
    life.set('rank', yield* choose('rank'));
    if (life.house.target !== 5) life.credit('rank', 'target');
    life.begin({ id: 'term', title: 'Term', rule: '3' });
    life.caption('Scout, 4 years');
  }
  const system = { sheet: () => ({ headline: '', sections: [] }) };
  const portrait = (houseRules, changes) =>
    sheetViewOf(living(procedure, { ...system, ...changes }, houseRules).answer('rank', 'yes').character);

  it('credits a value to the house rule that made it, by the rule’s name', () => {
    expect(portrait({ target: 3 })).toMatchObject({
      credits: [{ id: 'rank', source: 'Target' }],
      houseRules: [{ id: 'target', value: '3' }],
    });
  });

  it('names no rule that is as the book has it', () => {
    expect(portrait({ target: 5 })).toMatchObject({ credits: [], houseRules: [] });
  });

  it('leaves out the chapters of which there is nothing to tell', () => {
    expect(portrait().story.map(({ chapter }) => chapter.id)).toEqual(['life', 'term']);
  });

  it('names the tables that are not the game’s own', () => {
    const tables = { ...toy.pack.tables, ranks: { title: 'Ranks', source: 'reconstructed', rows: [] } };
    const { caveats } = portrait({}, { pack: { ...toy.pack, tables } });
    expect(caveats).toEqual([{ title: 'Ranks', source: 'reconstructed' }]);
  });
});

describe('a character’s details', () => {
  const details = (table) => characterDetails(table.character, {});

  it('offers to undo the latest choice, until a roll locks it', () => {
    expect(details(novaChild()).undo).toEqual({ seq: 3, title: 'Family background' });
    expect(details(novaChild().roll(1)).undo).toBeUndefined();
  });

  it('gives the commitment that the next roll must name', () => {
    const table = novaChild();
    expect(details(table).commitment).toBe(table.entries[0].commit);
    expect(details(table.roll(1)).commitment).toBe(table.entries[4].commit);
  });

  it('points to a submission only while it awaits the GM', () => {
    const table = novaLife();
    const seq = table.entries.length;
    expect(details(table.submit())).toMatchObject({ status: 'submitted', submission: seq });
    expect(details(table.verdict('return'))).toMatchObject({ status: 'draft', submission: undefined });
    expect(details(table.submit()).submission).toBe(seq + 2);
  });
});
