import { describe, expect, it } from 'vitest';
import { openRequests, sentBack, waitingRolls } from '@/lib/engine/character/verdicts';
import { pin } from '@/lib/engine/system';
import { logOf } from '@/lib/views/log';
import { impactOf } from '@/lib/views/impact';
import { Stale } from '@/lib/refusal';
import { hardnova } from '@/lib/systems/hardnova';
import { check, failure } from './support/forge';
import { toyLife } from './support/lives';
import { Table } from './support/table';
import { toy, TOY } from './support/toy';

const fatesOf = ({ character }) =>
  logOf(character, {}).flatMap(({ step, fate }) => (fate && fate !== 'standing' ? `${step} ${fate}` : []));

const rolled = () => new Table(TOY).answer('home', 'moon').roll(4, 2, 1);

describe('sending a character back', () => {
  it('voids all that follows the roll, which is then played afresh', () => {
    const table = toyLife().on('rewind', 'stat/2');
    expect(table.values).toEqual({ home: 'moon', 'stat/1': 4 });
    expect(table.now.batch.map(({ step }) => step)).toEqual(['stat/2', 'stat/3']);
    expect(table.roll(3, 3).step).toBe('job');
    expect(table.answer('job', 'pilot').step).toBe('trial');
    expect(check(table.file).result).toBe('verified');
  });

  it('marks the roll rejected and the rest voided', () => {
    expect(fatesOf(toyLife().on('rewind', 'fate'))).toEqual(['fate rejected', 'farewell voided']);
  });

  it('needs a roll that the life reaches', () => {
    expect(() => toyLife().reject('stat/1').on('rewind', 'fate')).toThrow('does not reach that roll');
  });

  it('leaves nothing to give a verdict on', () => {
    expect(() => toyLife().on('rewind', 'trial').approveRoll('fate')).toThrow(Stale);
  });
});

describe('what is at stake', () => {
  function stakes(kind) {
    const table = toyLife().submit();
    const { lost, kept, resumesAt, unsubmits } = impactOf(
      table.character,
      table.fork().on(kind, 'fate').character,
    );
    return { lost: lost.map(({ step }) => step), kept: kept.map(({ step }) => step), resumesAt, unsubmits };
  }

  it('differs between the two kinds of rejection', () => {
    const both = { resumesAt: 'fate', unsubmits: true };
    expect(stakes('reject-roll')).toEqual({ lost: ['fate'], kept: ['farewell'], ...both });
    expect(stakes('rewind')).toEqual({ lost: ['fate', 'farewell'], kept: [], ...both });
  });
});

describe('reopening an answer', () => {
  it('asks it again and keeps the rest, marking the new choice as made ahead of kept rolls', () => {
    const before = toyLife();
    const table = before.fork().on('reopen', 'home');
    expect(table.step).toBe('home');
    expect(table.answer('home', 'ring').values).toEqual({ ...before.values, home: 'ring' });
    expect(logOf(table.character, {}).at(-1)).toMatchObject({ step: 'home', foreseen: true });
    expect(() => table.undo('home')).toThrow('cannot go back past a roll');
  });

  it('is not for a roll', () => {
    expect(() => toyLife().on('reopen', 'fate')).toThrow('is not a choice');
  });
});

describe('moving a draft to other rules', () => {
  const passed = () => rolled().answer('job', 'clerk').roll(5).answer('prize', 'cash');
  const harder = pin(toy, { target: 7 });

  it('keeps the faces, and voids the choices that no longer arise', () => {
    const table = passed().repin(harder);
    expect([table.values.trial, table.step, table.voids]).toEqual([5, 'points', ['prize passed']]);
  });

  it('puts both sets of rules in the file, which needs both to verify', () => {
    const { file } = passed().repin(harder);
    expect([file.rules.houseRules, file.earlierRules[0].houseRules]).toEqual([{ target: 7 }, { target: 5 }]);
    expect(check(file).result).toBe('verified');
    expect(check({ ...file, earlierRules: undefined })).toEqual(failure(0, 'pins other rules'));
    expect(check({ ...file, rules: pin(toy).rules, earlierRules: [file.rules] }).problem).toContain(
      'pins last',
    );
  });

  it('is refused for another system’s rules, and once the character is retired', () => {
    expect(() => passed().repin(pin(hardnova))).toThrow('not rules of this system');
    expect(() => toyLife().submit().verdict('approve').act({ kind: 'retire' }).repin(harder)).toThrow(
      'has been retired',
    );
  });
});

describe('a mulligan', () => {
  it('takes one roll of the latest command', () => {
    const table = rolled().on('mulligan', 'stat/2').roll(5);
    expect(table.values).toMatchObject({ 'stat/1': 4, 'stat/2': 5, 'stat/3': 1 });
    expect(fatesOf(table)).toEqual(['stat/2 mulligan']);
    expect(() => table.on('mulligan', 'stat/3')).toThrow('one of your latest rolls');
  });

  it('comes before any further answer, even one that was undone', () => {
    const table = rolled().answer('job', 'clerk');
    expect(() => table.on('mulligan', 'stat/1')).toThrow('before any further choice');
    expect(() => table.undo('job').on('mulligan', 'stat/1')).toThrow('before any further choice');
  });
});

describe('a request', () => {
  const asked = () => rolled().on('request', 'stat/3');
  const open = (table) => openRequests(table.character).length;

  it('changes nothing, stays open while the player goes on, and cannot be made twice', () => {
    const table = asked().answer('job', 'clerk');
    expect([table.values['stat/3'], open(table), waitingRolls(table.character).length]).toEqual([1, 1, 3]);
    expect(() => table.on('request', 'stat/3')).toThrow('already asked');
  });

  it('is settled by a rejection, an approval or a refusal', () => {
    const table = asked();
    const declined = table.fork().act({ kind: 'decline', target: table.entries.length - 1 });
    expect([table.fork().reject('stat/3'), table.fork().approveRoll('stat/3'), declined].map(open)).toEqual([
      0, 0, 0,
    ]);
  });

  it('can be about a roll that was approved before', () => {
    expect(open(rolled().approveRoll('stat/3').on('request', 'stat/3'))).toBe(1);
  });
});

describe('faces that a person gives', () => {
  it('replace a roll under a ruling, keep the rest, and are never of kind roll', () => {
    const table = toyLife().on('set-roll', 'fate', { step: 'fate', faces: [6] });
    expect([table.values.fate, table.step, table.entries.at(-1).kind]).toEqual([6, undefined, 'set-roll']);
    expect([fatesOf(table), sentBack(table.character)]).toEqual([['fate overruled'], true]);
    expect(waitingRolls(table.character).map(({ step }) => step)).not.toContain('fate');
  });

  it.each(['set-roll', 'typed-roll'])('make the roll that is due as a %s, and lock undo', (kind) => {
    const table = new Table(TOY).answer('home', 'moon').act({ kind, step: 'stat/1', faces: [6] });
    expect(() => table.undo('home')).toThrow('cannot go back past a roll');
    expect(table.roll(1, 2).values).toMatchObject({ 'stat/1': 6, 'stat/2': 1, 'stat/3': 2 });
    expect(check(table.file).result).toBe('verified');
  });

  it.each([
    [[7], 'A d6 shows 1 to 6, not 7.'],
    [[0], 'A d6 shows 1 to 6, not 0.'],
    [[2.5], 'A d6 shows 1 to 6, not 2.5.'],
    [[1, 1], 'This roll has 1 die. Give one face for each.'],
  ])('cannot be %j', (faces, sentence) => {
    expect(() =>
      new Table(TOY).answer('home', 'moon').act({ kind: 'typed-roll', step: 'stat/1', faces }),
    ).toThrow(sentence);
  });

  it('cannot be typed over a roll that has been made', () => {
    expect(() => rolled().act({ kind: 'typed-roll', step: 'stat/3', faces: [6] })).toThrow(Stale);
  });
});

describe('retiring', () => {
  it('is for an approved character, and can be taken back', () => {
    expect(() => toyLife().act({ kind: 'retire' })).toThrow('Only an approved character');
    const table = toyLife().submit().verdict('approve').act({ kind: 'retire' });
    expect(check(table.file).character.status).toBe('retired');
    expect(table.act({ kind: 'reinstate' }).character.status).toBe('approved');
  });
});
