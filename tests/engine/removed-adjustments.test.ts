import { describe, expect, it } from 'vitest';
import { record } from '@/lib/engine/character/perform';
import { logOf } from '@/lib/views/log';
import { impactOf } from '@/lib/views/impact';
import { Stale } from '@/lib/refusal';
import { check, continued, failure } from './support/forge';
import { GM } from './support/ledger';
import { novaLife, TRAINING } from './support/lives';
import { Table } from './support/table';

const adjust = (table, id, value) => table.act({ kind: 'adjust', id, value });
/** Its player bought Athletics 5. */
const adjusted = () => adjust(novaLife(), 'skill.athletics', 1);
const LAST_ROLL = novaLife().ofKind('roll').at(-1).step;
const playAgain = (table) =>
  table.roll(5).answer('training', TRAINING).answer('gimmick/1', 'gimmicks.done').answer('event', 'skip');

describe('removing an adjustment', () => {
  it.each([
    ['draft', (table) => table],
    ['submitted', (table) => table.submit()],
    ['approved', (table) => table.submit().verdict('approve')],
  ])('gives a character that is %s its own number back, and leaves it so', (status, reach) => {
    const table = reach(adjusted()).removeAdjustment();
    expect([table.character.status, table.values]).toEqual([status, novaLife().values]);
    expect(table.now.life.story).toEqual(novaLife().now.life.story);
    expect([table.file.version, check(table.file).result]).toEqual([2, 'verified']);
  });

  it('leaves the others in force, in their order', () => {
    const table = adjust(adjust(adjusted(), 'skill.gambling', 3), 'skill.athletics', 2);
    const [first] = table.ofKind('adjust');
    const without = (target) => table.fork().act({ kind: 'remove-adjustment', target }).values;
    expect(without(first.seq)).toMatchObject({ 'skill.athletics': 2, 'skill.gambling': 3 });
    expect(without(first.seq + 2)).toMatchObject({ 'skill.athletics': 1, 'skill.gambling': 3 });
  });

  it('can be done while the life is unfinished, and the ledger still names the number', () => {
    for (const table of [
      adjusted().reject(LAST_ROLL).removeAdjustment(),
      adjusted().removeAdjustment().reject(LAST_ROLL),
    ]) {
      expect(logOf(table.character, {}).filter(({ about }) => about)).toMatchObject([
        { kind: 'adjust', about: 'Athletics to 1', removed: true },
        { kind: 'remove-adjustment', about: 'Athletics to 1' },
      ]);
      expect(table.roll(5).values).toEqual(novaLife().values);
    }
  });

  it('is for an adjustment that stands, on a character that is not retired', () => {
    const retired = adjusted().submit().verdict('approve').act({ kind: 'retire' });
    expect(() => retired.removeAdjustment()).toThrow('has been retired');
    expect(() => adjusted().act({ kind: 'remove-adjustment', target: 1 })).toThrow('is not an adjustment');
    const table = adjusted().removeAdjustment();
    expect(() => table.removeAdjustment()).toThrow(Stale);
    const { seq, kind, target } = table.entries.at(-1);
    expect(check(continued(table.file, seq + 1, { kind, target }))).toEqual(
      failure(seq + 1, 'already been removed'),
    );
  });
});

describe('sending an adjusted character back', () => {
  it('removes its adjustments, so that what the player then buys stands', () => {
    const table = playAgain(adjust(adjusted(), 'skill.gambling', 3).on('rewind', LAST_ROLL));
    expect(table.values).toEqual(novaLife().values);
    expect([table.file.version, check(table.file).result]).toEqual([2, 'verified']);
  });

  it('says so beforehand, as a rejection that keeps the rest says that they come back', () => {
    const stakes = (kind) =>
      impactOf(adjusted().character, adjusted().on(kind, LAST_ROLL).character).adjustments;
    expect(stakes('rewind')).toEqual({ removed: ['Athletics to 1'], dormant: [] });
    expect(stakes('reject-roll')).toEqual({ removed: [], dormant: ['Athletics to 1'] });
  });

  it('left them standing in version 1, whose ledgers keep their values until a GM removes them', () => {
    const before = adjusted();
    const rewind = { kind: 'rewind', target: before.latest(LAST_ROLL).seq };
    const table = playAgain(new Table(undefined, record(before.character, [rewind], GM)));
    expect([table.values['skill.athletics'], table.file.version, check(table.file).result]).toEqual([
      1,
      1,
      'verified',
    ]);
    expect(table.removeAdjustment().values['skill.athletics']).toBe(5);
  });

  it('needs no version 2 where there is nothing to remove', () => {
    expect(novaLife().on('rewind', LAST_ROLL).file.version).toBe(1);
  });
});
