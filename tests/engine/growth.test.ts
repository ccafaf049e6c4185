import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { replayOf } from '@/lib/engine/character/character';
import { load } from '@/lib/engine/character/perform';
import { awardsOf, isDead, underWay } from '@/lib/engine/character/phase';
import { traceOf } from '@/lib/engine/character/trace';
import { verdictOf, waitingRolls } from '@/lib/engine/character/verdicts';
import { autoAnswer } from '@/lib/engine/prompts';
import { replay } from '@/lib/engine/replay';
import { pin } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { verify } from '@/lib/verifier';
import { logOf } from '@/lib/views/log';
import { GROWING, growingToy, lived, verified, veteran } from './support/growing-toy';
import { Table } from './support/table';

const state = ({ character }) => [character.status, character.phase?.status];
const sealed = (table) => table.submit().verdict('approve');
/** Level 2, with health 5 and wit 4. */
const unsealed = () => veteran().award('xp', 3).roll(5).answer('level/2/knack', 'wit');
const second = () => sealed(unsealed());
const adjust = (table, id, value) => table.act({ kind: 'adjust', id, value });
const sound = (table) => expect(verified(table)).toMatchObject({ result: 'verified' });

describe('an award', () => {
  it('that asks for nothing takes effect at once', () => {
    const table = veteran().award('xp', 2);
    expect([state(table), table.played.xp, table.file.version]).toEqual([['approved', undefined], 2, 2]);
    sound(table);
  });

  it('opens a phase, and the approved sheet is played and exported until that is approved', () => {
    const table = unsealed();
    expect([state(table), table.values.level]).toEqual([['approved', 'draft'], 2]);
    expect([table.played, table.file.values]).toEqual([veteran().played, veteran().played]);
    expect(waitingRolls(table.character).map(({ step }) => step)).toEqual(['level/2/health']);
    sound(table);
    expect(state(table.submit())).toEqual(['approved', 'submitted']);
    expect(state(table.verdict('return'))).toEqual(['approved', 'draft']);
    expect(sealed(table).file.values).toMatchObject({ xp: 3, level: 2, health: 5, wit: 4 });
    expect([state(table), waitingRolls(table.character)]).toEqual([['approved', undefined], []]);
    sound(table);
  });

  it('can bring several levels', () => {
    const table = veteran().award('xp', 7).roll(1).answer('level/2/knack', 'grit').roll(2);
    expect(sealed(table.answer('level/3/knack', 'grit')).played).toMatchObject({
      level: 3,
      health: 3,
      grit: 2,
    });
  });

  it('joins an open phase, which leaves the GM only if there is more to play', () => {
    const table = unsealed().submit().award('xp', 1);
    expect([state(table), table.values.xp, table.played.xp]).toEqual([
      ['approved', 'submitted'],
      4,
      undefined,
    ]);
    expect([state(table.award('xp', 2)), table.step]).toEqual([['approved', 'draft'], 'level/3/health']);
    sound(table);
  });

  it('is taken once', () => {
    const again = { kind: 'award', award: 'xp', amount: 1, order: 'one' };
    expect(() => veteran().act(again).act(again)).toThrow('each is taken only once');
    expect(() => second().answer('level/2/knack', 'grit')).toThrow('each is taken only once');
    const table = second().award('xp', 3);
    expect(() => table.act(table.rollAct('level/2/health'))).toThrow('each is taken only once');
  });

  it.each([
    [['fame'], '"fame" is not an award in Toy.'],
    [['xp', 31], 'An award is a whole number from 1 to 30 XP.'],
    [['xp', 1, 'wit'], 'Experience is not awarded in "wit".'],
    [['rise', 1, 'charm'], 'Rise is awarded in wit or grit.'],
    [['rise', 2, 'grit'], 'Rise is awarded one at a time.'],
    [['rise', 1, 'wit'], 'A knack stops at 4.'],
  ])('is refused as %j', (award, why) => {
    expect(() => second().award(...award)).toThrow(why);
  });

  it('is one of 500 at most', () => {
    const table = veteran();
    for (let made = 0; made < 500; made++) table.award('xp', 1).takeBack();
    expect(() => table.award('xp', 1)).toThrow('A character takes at most 500 awards.');
  });

  it('that the player claims waits for the GM, though it asks for nothing', () => {
    const table = veteran().award('rise', 1, 'grit');
    expect([state(table), table.played.grit]).toEqual([['approved', 'draft'], 0]);
    expect(sealed(table).played.grit).toBe(1);
    expect(() => lived().award('rise', 1, 'grit')).toThrow('grows once it has been approved');
  });

  it('can be played before the first approval, as part of creation', () => {
    const table = lived(new Table(GROWING).award('xp', 3)).roll(4).answer('level/2/knack', 'grit');
    expect([state(table.reject('fate')), table.step]).toEqual([['draft', undefined], 'fate']);
    expect(sealed(table.roll(1)).played).toMatchObject({ level: 2, health: 4, grit: 1, fate: 1 });
    expect(() => table.takeBack()).toThrow('Withdraw the approval first');
    sound(table);
    expect(table.withdraw().takeBack().voids).toEqual(['level/2/knack passed']);
    sound(table);
  });
});

describe('a seal', () => {
  it.each([
    ['reject-roll', 'fate'],
    ['reject-roll', 'level/2/health'],
    ['rewind', 'level/2/health'],
    ['mulligan', 'level/2/health'],
    ['request', 'level/2/health'],
    ['reopen', 'level/2/knack'],
    ['undo', 'level/2/knack'],
  ])('stops %s of %s', (kind, step) => {
    expect(() => second().award('xp', 3).on(kind, step)).toThrow('An approval has sealed that entry');
    expect(() => second().on(kind, step)).toThrow(Refusal);
  });

  it('keeps a rewind within its phase', () => {
    const table = adjust(second(), 'grit', 2).award('xp', 3).roll(1).answer('level/3/knack', 'grit');
    table.on('rewind', 'level/3/health');
    expect([table.step, table.values.health, table.values.grit]).toEqual(['level/3/health', 5, 2]);
    expect(verdictOf(table.character, table.latest('level/2/health'))).toBe('approved');
    sound(table);
  });

  it('lets a character move only to rules that its sealed life fits', () => {
    // The trial's 5 fails a target of 6, which would lose the prize.
    for (const table of [second(), unsealed()]) {
      expect(() => table.repin(pin(growingToy, { target: 6 }))).toThrow('do not fit the current rules');
      const before = state(table);
      expect([state(table.repin(pin(growingToy, { target: 4 }))), table.values.health]).toEqual([before, 5]);
      sound(table);
    }
  });

  it('opens only when the GM withdraws the latest approval', () => {
    const table = second().withdraw();
    expect([state(table), table.played.level]).toEqual([['approved', 'submitted'], undefined]);
    expect(sealed(table.reject('level/2/health').roll(2)).played.health).toBe(2);
    sound(table);
    expect(() => second().award('xp', 1).withdraw()).toThrow('Take the award back first');
    expect(() => adjust(second(), 'grit', 1).withdraw()).toThrow('Remove it first');
  });
});

describe('an adjustment', () => {
  it('applies at its place, and does not overwrite a later level', () => {
    const table = adjust(veteran(), 'health', 10).award('xp', 3).roll(5).answer('level/2/knack', 'grit');
    expect(sealed(table).played.health).toBe(15);
    expect(table.removeAdjustment().played.health).toBe(5);
    expect(adjust(table, 'health', 7).played.health).toBe(7);
    sound(table);
  });

  it('during a phase changes the sheet in play, and the phase follows', () => {
    const table = adjust(unsealed().submit(), 'health', 10);
    expect([state(table), table.played.health, table.values.health]).toEqual([
      ['approved', 'submitted'],
      10,
      15,
    ]);
    adjust(table, 'wit', 4);
    expect([state(table), table.voids]).toEqual([['approved', 'draft'], ['level/2/knack illegal']]);
    sound(table);
  });

  it('opens no phase, and stays once a sealed level rests on it', () => {
    const table = adjust(veteran(), 'xp', 3);
    expect(state(table)).toEqual(['approved', undefined]);
    sealed(table.award('xp', 1).roll(1).answer('level/2/knack', 'wit'));
    expect(() => table.removeAdjustment()).toThrow('Approved growth rests on that adjustment');
  });
});

describe('taking an award back', () => {
  it('leaves the character as it was, and voids the phase', () => {
    const table = unsealed().takeBack();
    expect([state(table), table.played]).toEqual([['approved', undefined], veteran().played]);
    expect(logOf(table.character, {}).slice(-4)).toMatchObject([
      { about: '3 XP', removed: true },
      { title: 'Health', fate: 'voided' },
      { title: 'Knack', fate: 'voided' },
      { kind: 'remove-award', about: '3 XP' },
    ]);
    expect(state(table.withdraw())).toEqual(['submitted', undefined]);
    sound(table);
  });

  it('closes a phase that it leaves short of a level, and keeps the other awards', () => {
    const table = veteran().award('xp', 1);
    const first = table.entries.at(-1).seq;
    table.award('xp', 2).roll(3).act({ kind: 'remove-award', target: first });
    expect([state(table), table.played.xp, awardsOf(table.character).length]).toEqual([
      ['approved', undefined],
      2,
      1,
    ]);
    sound(table);
  });

  it('needs a sealed level’s approval withdrawn first', () => {
    expect(() => second().takeBack()).toThrow('Withdraw the approval first');
    expect(second().withdraw().takeBack().played).toEqual(veteran().played);
  });
});

it('sets a phase aside when a character dies, until it is brought back', () => {
  const table = unsealed().act({ kind: 'retire', dead: true });
  expect([isDead(table.character), waitingRolls(table.character)]).toEqual([true, []]);
  expect(() => table.submit()).toThrow('retired');
  expect(() => table.award('xp')).toThrow('retired');
  expect(sealed(table.act({ kind: 'reinstate' })).played.level).toBe(2);
  expect(isDead(table.character)).toBe(false);
  sound(table);
});

it('fails a file whose values include growth that is not approved', () => {
  const table = unsealed();
  expect(verify({ ...table.file, values: { ...table.values } }, [growingToy]).result).toBe('failed');
});

it.each([...Array(12).keys()])('never dead-ends, whatever the GM does (seed %i)', (seed) => {
  const random = seedrandom(`growth:${seed}`);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const table = veteran();
  const play = () => {
    const { prompt } = table.now;
    if (table.character.phase.status === 'submitted') table.verdict('approve');
    else if (!prompt) table.submit();
    else if (prompt.kind === 'roll') table.act(table.rollAct());
    else table.answer(prompt.step, autoAnswer(prompt, random));
  };
  const aimed = (kind, at) => () => table.act({ kind, target: anyOf(table.ofKind(at).slice(-3))?.seq ?? 0 });
  const meddling = [
    () => table.award('xp', anyOf([1, 2, 3, 7])),
    () => table.award('xp', 3),
    () => table.award('rise', 1, 'grit'),
    () => adjust(table, anyOf(['health', 'xp', 'wit', 'grit']), anyOf([0, 2, 4])),
    () => table.repin(pin(growingToy, { target: anyOf([4, 5, 6]) })),
    () => table.withdraw(),
    ...['reject-roll', 'rewind', 'mulligan', 'request', 'approve-roll'].map((kind) => aimed(kind, 'roll')),
    aimed('reopen', 'answer'),
    aimed('undo', 'answer'),
    aimed('return', 'submit'),
    aimed('remove-award', 'award'),
    aimed('remove-adjustment', 'adjust'),
  ];
  sealed(table.award('xp', 3).roll(1).answer('level/2/knack', 'luck')).award('xp', 1);
  for (let turn = 0; turn < 120; turn++) {
    const before = table.character;
    if (table.character.phase && random() < 0.5) play();
    else {
      try {
        anyOf(meddling)();
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }
    // Taking every award back lets creation itself be reopened, which is another test's subject.
    if (table.character.status !== 'approved') table.character = before;
    const open = underWay(table.character);
    expect(replayOf(table.character).prompt).toBeUndefined();
    expect(table.values).toEqual(replay(open.standing).life.values);
    expect(traceOf(open).trail.map(({ entry }) => entry)).toEqual(table.now.trail.map(({ entry }) => entry));
  }
  while (table.character.phase) play();
  sound(table);
  const loaded = load(GROWING, table.entries, [...table.character.games.values()]);
  expect(logOf(loaded, {})).toEqual(logOf(table.character, {}));
});
