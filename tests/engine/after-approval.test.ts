import { describe, expect, it } from 'vitest';
import { open } from '@/lib/engine/character/perform';
import { openRequests, waitingRolls } from '@/lib/engine/character/verdicts';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { logOf } from '@/lib/views/log';
import { impactOf } from '@/lib/views/impact';
import { Stale } from '@/lib/refusal';
import { check, continued, failure } from './support/forge';
import { GM, OPENING } from './support/ledger';
import { toyLife } from './support/lives';
import { finish } from './support/random-play';
import { Table } from './support/table';
import { toy, TOY } from './support/toy';

const approved = (table = toyLife()) => table.submit().verdict('approve');
const statusOf = (table) => table.character.status;
const waiting = (table) => waitingRolls(table.character).map(({ step }) => step);
const npc = () => approved(finish(new Table(TOY, open(TOY, { ...OPENING, origin: 'npc' }, GM))));

/** A second revision of the toy, in which something more happens at the end. */
function revised(ending) {
  function* procedure(life) {
    yield* toy.procedure(life);
    yield* ending(life);
  }
  return { ...toy, revision: 2, previous: toy, procedure };
}
const asksMore = revised(function* () {
  yield { kind: 'roll', step: 'more', title: 'More', dice: [6], rows: [], ahead: [] };
});

describe('withdrawing an approval', () => {
  it('puts the submission back as it was, with its waiting rolls and its requests', () => {
    const table = approved(toyLife().approveRoll('trial').on('request', 'fate')).withdraw();
    expect([statusOf(table), table.values]).toEqual(['submitted', toyLife().values]);
    expect(waiting(table)).toEqual(['stat/1', 'stat/2', 'stat/3', 'medal', 'fate']);
    expect(openRequests(table.character)).toHaveLength(1);
    expect([table.file.version, check(table.file).character.status]).toEqual([2, 'submitted']);
  });

  it('lets the GM give any verdict again', () => {
    const table = toyLife().submit().verdict('approve-on-trust').withdraw();
    const after = [
      table.fork().verdict('approve'),
      table.fork().verdict('return'),
      table.fork().reject('fate'),
    ];
    expect(after.map(statusOf)).toEqual(['approved', 'draft', 'draft']);
  });

  it('is for the approval in force, once', () => {
    const table = approved();
    const act = { kind: 'withdraw-approval', target: table.entries.length - 1 };
    expect(() => table.fork().act({ ...act, target: 1 })).toThrow('is not an approval');
    expect(() => table.fork().act({ kind: 'retire' }).act(act)).toThrow('has been retired');
    expect(() => table.act(act).act(act)).toThrow(Stale);
    expect(() => table.verdict('approve').act(act)).toThrow('approved again since you saw it');
    const end = table.entries.length;
    expect(check(continued(table.file, end, act))).toEqual(failure(end, 'not legal'));
  });

  it('is not for an NPC', () => {
    expect(() => npc().withdraw()).toThrow('An NPC has no player');
  });
});

describe('moving an approved character', () => {
  // Its trial came to 5, which passes an easier target and fails a harder one.
  const [easier, harder] = [pin(toy, { target: 4 }), pin(toy, { target: 7 })];
  const stakes = (game) => impactOf(approved().character, approved().repin(game).character);

  it('keeps the approval if the life is whole, and that approval can still be withdrawn', () => {
    const table = approved().repin(easier);
    expect([statusOf(table), table.voids, waiting(table)]).toEqual(['approved', [], []]);
    expect(stakes(easier)).toMatchObject({ approval: 'kept', lost: [], revised: false });
    expect(check(table.file).character.status).toBe('approved');
    expect(statusOf(table.withdraw())).toBe('submitted');
  });

  it('gives it the values of a newer revision', () => {
    const mended = revised((life) => (life.set('pension', 3), []));
    const table = approved().repin(pin(mended));
    expect([statusOf(table), table.values]).toEqual(['approved', { ...toyLife().values, pension: 3 }]);
    expect(stakes(pin(mended))).toMatchObject({ approval: 'kept', revised: true });
    expect(verify(table.file, [mended]).result).toBe('verified');
  });

  it('makes it a draft if a choice is no longer legal, or a step is new', () => {
    const table = approved().repin(harder);
    expect([statusOf(table), table.step]).toEqual(['draft', 'points']);
    expect(table.voids).toEqual(['prize passed', 'points illegal']);
    expect(check(approved(table.answer('points', { wit: 2 })).file).character.status).toBe('approved');
    expect(stakes(pin(asksMore))).toMatchObject({ approval: 'lost', lost: [], resumesAt: 'More' });
  });

  it('makes it a draft if a choice no longer arises, though the life is complete', () => {
    function* procedure(life) {
      const steps = toy.procedure(life);
      for (let { value } = steps.next(); value.step !== 'farewell';) ({ value } = steps.next(yield value));
    }
    const table = approved().repin(pin({ ...toy, revision: 2, procedure }));
    expect([statusOf(table), table.step, table.voids]).toEqual(['draft', undefined, ['farewell passed']]);
  });

  it('leaves its rolls approved and its requests closed, so that only what is new waits', () => {
    const table = approved(toyLife().on('request', 'fate')).repin(pin(asksMore)).roll(1);
    expect([waiting(table), openRequests(table.character)]).toEqual([['more'], []]);
    expect(logOf(table.reject('fate').character, {})[table.latest('fate').seq].fate).toBe('rejected');
  });

  it('still marks a choice that is made again knowing the later rolls', () => {
    const { character } = approved().repin(harder).answer('points', { wit: 2 });
    expect(logOf(character, {}).at(-1)).toMatchObject({ step: 'points', foreseen: true });
  });

  it('needs version 2 of the file, even with no patch in it', () => {
    const homes = Array.from({ length: 30 }, (_, place) => `home-${place}`);
    const pack = { ...toy.pack, tables: { homes: { ...toy.pack.tables.homes, rows: homes } } };
    const files = [toyLife(), approved()].map((table) => table.repin(pin(toy, {}, pack)).file);
    expect(files.map(({ version, earlierRules: [{ patch }] }) => [version, patch])).toEqual([
      [1, undefined],
      [2, undefined],
    ]);
  });

  it('moves an NPC only if it stays approved', () => {
    expect(statusOf(npc().repin(pin(revised(() => []))))).toBe('approved');
    expect(() => npc().repin(pin(asksMore))).toThrow('no player to go back to');
  });
});
