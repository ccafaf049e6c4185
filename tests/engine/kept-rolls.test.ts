import { describe, expect, it } from 'vitest';
import { novaLife, toyLife } from './support/lives';

describe('a rejected roll', () => {
  it('stays in the ledger, leaves the sheet, and is asked again', () => {
    const before = novaLife();
    const table = before.fork().reject('early-education/1');
    const rejection = { kind: 'reject-roll', target: 5, by: 'gm' };
    expect(table.entries).toMatchObject([...before.entries, rejection]);
    expect(table.step).toBe('early-education/1');
    expect(table.values).not.toHaveProperty(['skill.firearms']);
  });

  it('is all that changes in the life', () => {
    const { 'skill.firearms': lost, ...rest } = novaLife().values;
    const table = novaLife().reject('early-education/1').roll(5);
    expect(lost).toBe(1);
    expect(table.values).toEqual({ ...rest, 'skill.piloting-spacecraft': 1 });
    expect([table.step, table.voids]).toEqual([undefined, []]);
  });

  it('is rolled alone from the middle of a batch', () => {
    const table = toyLife().reject('stat/2').roll(3);
    expect(table.entries.slice(13)).toMatchObject([{ kind: 'roll', step: 'stat/2' }]);
    expect(table.values).toMatchObject({ 'stat/1': 4, 'stat/2': 3, 'stat/3': 1, farewell: 'go' });
  });

  it('goes in one command with the other rejected rolls of its batch', () => {
    const table = toyLife().reject('stat/3').reject('stat/1').roll(6, 2);
    expect(table.entries.slice(14)).toMatchObject([{ step: 'stat/1' }, { step: 'stat/3' }]);
    expect(table.values).toMatchObject({ 'stat/1': 6, 'stat/2': 1, 'stat/3': 2 });
  });

  it('can be rejected again, and the first faces do not come back', () => {
    const table = toyLife().reject('fate').roll(6).reject('fate');
    expect(table.step).toBe('fate');
    expect(table.roll(4).values).toMatchObject({ fate: 4, farewell: 'go' });
  });
});

describe('a roll reached again', () => {
  it('keeps its faces on another table', () => {
    const table = novaLife().reject('employment/count').roll(1).reject('employment/count').roll(2);
    table.answer('employment/2/sector', 'rogue');
    // A 5 is Computers in the private sector, and Piloting (Starships) for a rogue.
    expect(table.values['skill.piloting-starships']).toBe(1);
    expect(table.values).not.toHaveProperty(['skill.computers']);
    expect(table.at('employment/2')).toHaveLength(1);
  });

  it('keeps its faces under another modifier, and may now meet its target', () => {
    const table = toyLife().reject('trial').roll(3).answer('points', { wit: 2 });
    expect(table.values).not.toHaveProperty('prize');
    table.reject('stat/3').roll(5);
    expect([table.values.trial, table.step]).toEqual([3 + 2, 'prize']);
  });

  it('is rolled afresh with other dice', () => {
    const table = toyLife('pilot').reject('stat/1').roll(1).answer('job', 'clerk');
    expect(table.now.prompt).toMatchObject({ step: 'trial', dice: [6] });
    expect(table.roll(6).values).toMatchObject({ trial: 6, medal: 3, fate: 2 });
  });

  it('gets its first faces back with its first dice', () => {
    const table = toyLife('pilot').reject('stat/1').roll(1).reject('stat/1').roll(4).answer('job', 'scout');
    expect(table.step).toBe('trial');
    expect(table.undo('job').answer('job', 'pilot').values).toMatchObject({ trial: 5, farewell: 'go' });
  });
});

describe('a roll that is not reached', () => {
  it('lies dormant, and wakes with its faces', () => {
    const table = toyLife().reject('trial').roll(1).answer('points', { grit: 2 });
    expect(table.step).toBeUndefined();
    expect(table.values).not.toHaveProperty('medal');
    table.reject('trial').roll(6).answer('prize', 'medal');
    expect(table.values.medal).toBe(3);
    expect(table.at('medal')).toHaveLength(1);
  });

  it('is not rolled again when its batch grows back and beyond', () => {
    const table = novaLife().reject('higher-education/count').roll(1);
    expect(table.values).not.toHaveProperty(['skill.composure']);
    table.reject('higher-education/count').roll(3);
    expect(table.now.batch.map(({ step }) => step)).toEqual(['higher-education/3']);
    expect(table.roll(6).values['skill.composure']).toBe(2);
  });

  it('can be rejected before replay gets back to it', () => {
    const table = toyLife().reject('stat/1').reject('medal').roll(5);
    expect(table.step).toBe('medal');
    expect(table.roll(1).values).toMatchObject({ medal: 1, wit: 3, farewell: 'go' });
  });
});
