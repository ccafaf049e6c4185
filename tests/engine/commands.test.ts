import { describe, expect, it } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { open, perform } from '@/lib/engine/character/perform';
import { Refusal, Stale } from '@/lib/refusal';
import { keyOf, OPENING, PLAYER } from './support/ledger';
import { novaChild, toyLife, toyYouth } from './support/lives';
import { Table } from './support/table';
import { TOY } from './support/toy';

describe('no second chance by accident', () => {
  it('a repeated roll is stale, even with the next key', () => {
    const table = novaChild();
    const click = table.rollAct();
    table.act(click);
    expect(() => table.act(click)).toThrow(Stale);
    expect(() => table.act(table.rollAct('early-education/count'))).toThrow(Stale);
  });

  it('a repeated answer is stale, and says where the character is', () => {
    expect(() => toyYouth().answer('home', 'ring')).toThrow(
      new Stale('Only the current step can be played, and this character is now at job.'),
    );
  });

  it('a later step cannot be rolled early', () => {
    const table = new Table(TOY).answer('home', 'moon');
    for (const step of ['stat/2', 'fate']) expect(() => table.act(table.rollAct(step))).toThrow(Stale);
  });

  it('a GM’s approval in between does not fail the player’s roll', () => {
    const table = novaChild().roll(2);
    const click = table.rollAct();
    table.approveRoll('early-education/count').act(click);
    expect(table.entries.at(-1)).toMatchObject({ kind: 'roll', step: 'early-education/1' });
  });

  it.each(['approve-roll', 'reject-roll'])('the player’s progress does not fail %s', (kind) => {
    const { entries } = toyLife().submit().act({ kind, target: 2 });
    expect(entries[13]).toMatchObject({ kind, target: 2, by: 'gm' });
  });
});

describe('a command', () => {
  it('rolls a whole batch under one key, nonce and commitment', () => {
    const table = new Table(TOY).answer('home', 'moon');
    const act = table.rollAct();
    const batch = ['stat/1', 'stat/2', 'stat/3'].map((step) => ({ ...act, step, dice: [6] }));
    expect(table.act(act).entries.slice(2)).toMatchObject(batch);
    expect(table.character.commitment).toBe(commitmentTo(keyOf(1)));
  });

  it('cannot bring its own dice or faces', () => {
    const table = novaChild();
    const honest = table.fork().act(table.rollAct());
    expect(table.act({ ...table.rollAct(), dice: [20], faces: [20] }).entries).toEqual(honest.entries);
  });

  it('needs the key that was committed to', () => {
    const table = novaChild();
    expect(() => table.act({ ...table.rollAct(), key: keyOf(9) })).toThrow('not committed to');
  });

  it('cannot answer a roll, or roll a choice', () => {
    expect(() => novaChild().answer('early-education/count', '6')).toThrow('only the server rolls dice');
    expect(() => toyYouth().act(toyYouth().rollAct())).toThrow('job is a choice, not a roll.');
  });

  it('is refused a closed option, with its reason', () => {
    const table = new Table(TOY).answer('home', 'moon').roll(3, 1, 1);
    expect(() => table.answer('job', 'pilot')).toThrow(new Refusal('A pilot needs 4; you have 3.'));
  });

  it('lets no free text into the chain', () => {
    const reason = 'Ann asked me to';
    const table = toyLife()
      .act({ kind: 'undo', target: 11, reason })
      .act({ kind: 'answer', step: 'farewell', value: 'stay', reason })
      .act({ kind: 'submit', reason })
      .act({ kind: 'return', target: 14, reason })
      .act({ kind: 'reject-roll', target: 10, reason })
      .act({ kind: 'abandon', reason });
    expect(JSON.stringify(table.entries)).not.toContain(reason);
  });

  it('writes no entry that verifying would call malformed', () => {
    const table = novaChild();
    expect(() => table.act({ ...table.rollAct(), nonce: 'lucky' })).toThrow('A nonce is 32');
    expect(() => perform(table.character, table.rollAct(), { ...PLAYER, by: 'a@b.c' })).toThrow('An id is');
    expect(() => open(TOY, { ...OPENING, name: 'Ann' }, PLAYER)).toThrow('Unrecognized key');
  });
});
