import { describe, expect, it } from 'vitest';
import { knewWhatFollowed } from '@/lib/engine/character/kept-life';
import { novaLife, novaYouth, toyLife, TRAINING } from './support/lives';

const marked = (table) =>
  table
    .ofKind('answer')
    .filter((answer) => knewWhatFollowed(table.character, answer))
    .map(({ step, value }) => [step, value]);

describe('a later answer', () => {
  it('waits, unvoided, while the rejected step is open', () => {
    expect(toyLife('pilot').reject('stat/1').voids).toEqual([]);
  });

  it('stands while it is legal', () => {
    const table = toyLife('pilot').reject('stat/1').roll(6);
    expect(table.voids).toEqual([]);
    expect(table.values).toEqual({ ...toyLife('pilot').values, 'stat/1': 6 });
  });

  it('is voided and asked again once it is not', () => {
    const table = toyLife('pilot').reject('stat/1').roll(3);
    expect(table.entries.at(-1)).toMatchObject({ kind: 'void', target: 5, cause: 'illegal' });
    expect([table.step, table.voids]).toEqual(['job', ['job illegal']]);
  });

  it('is voided in HardNova when a new roll would lift a trained skill past 8', () => {
    const table = novaYouth().answer('training', { ...TRAINING, athletics: 8, brawling: 2 });
    table.answer('gimmick/1', 'gimmicks.done').reject('early-education/1').roll(1);
    expect([table.step, table.voids]).toEqual(['training', ['training illegal']]);
    expect(table.answer('training', TRAINING).step).toBe('event');
  });

  it('is voided when replay passes it by', () => {
    const table = novaLife().reject('employment/count').roll(1);
    expect([table.step, table.voids]).toEqual([undefined, ['employment/2/sector passed']]);
  });

  it('is voided as passed by before the life ends, in ledger order with an illegal one', () => {
    const table = toyLife().reject('trial').roll(1);
    expect([table.step, table.voids]).toEqual(['points', ['prize passed', 'points illegal']]);
  });

  it('waits behind a step that is new to the life', () => {
    const table = toyLife().reject('stat/2').roll(6);
    expect([table.step, table.voids]).toEqual(['motto', []]);
    expect(table.answer('motto', 'dare').values).toEqual({ ...toyLife().values, 'stat/2': 6, motto: 'dare' });
  });

  it('does not come back once it is voided', () => {
    const table = toyLife('pilot').reject('stat/1').roll(3).reject('stat/1').roll(4);
    expect(table.step).toBe('job');
  });

  it('is voided from any former life, when rejections are nested', () => {
    const table = toyLife().reject('stat/2').roll(6).answer('motto', 'dare');
    table.reject('trial').reject('stat/2').roll(1);
    expect([table.step, table.voids]).toEqual(['trial', ['motto passed']]);
    expect(table.roll(1).voids).toEqual(['motto passed', 'prize passed', 'points illegal']);
  });
});

describe('the mark on a choice made ahead of a kept roll', () => {
  it('is not on the answers that were kept', () => {
    expect(marked(toyLife().reject('stat/1').roll(6))).toEqual([]);
  });

  it('is on a choice that is asked again', () => {
    const table = novaLife().reject('employment/count').roll(1).reject('employment/count').roll(2);
    expect(marked(table.answer('employment/2/sector', 'rogue'))).toEqual([['employment/2/sector', 'rogue']]);
  });

  it('is on a choice that is new to the life', () => {
    expect(marked(toyLife().reject('stat/2').roll(6).answer('motto', 'wait'))).toEqual([['motto', 'wait']]);
  });

  it('is on a choice that steers away from the roll', () => {
    const table = toyLife().reject('fate').reject('trial').roll(1).reject('trial').roll(6);
    expect(marked(table.answer('prize', 'cash'))).toEqual([['prize', 'cash']]);
  });

  it('is not on a choice whose later rolls had all been rejected', () => {
    const table = toyLife().reject('fate').reject('trial').roll(1).answer('points', { grit: 2 });
    expect(marked(table.roll(4))).toEqual([]);
  });

  it('stays when the roll is rejected afterwards', () => {
    const table = toyLife().reject('trial').roll(1).answer('points', { grit: 2 }).reject('fate');
    expect(marked(table)).toEqual([['points', { grit: 2 }]]);
  });
});
