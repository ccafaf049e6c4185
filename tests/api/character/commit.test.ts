import { EventEmitter, once } from 'node:events';
import { inspect } from 'node:util';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { link } from '@/lib/ledger/chain';
import { clearCaches } from '@/server/caches';
import { storeCommand } from '@/server/db/characters';
import { isRace, WriteConflict } from '@/server/db/faults';
import { newKey } from '@/server/db/ledgers';
import { onBehalfOf, retryOnConflict } from '@/server/db/transact';
import { readCharacter } from '@/server/features/character/stored-character';
import { loadCharacter } from '@/server/features/character/character-cache';
import { afterCommitting } from '../support/interleave';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

afterEach(() => vi.restoreAllMocks());

const STAMP = { at: '2026-01-01T00:00:00.000Z', by: 'host' };

/** A command that changes the key and the headline, and perhaps a text besides. */
async function stage(withExtraWrite) {
  const { characterId: id, campaignId } = await makeScene(server, 'child');
  const { db } = server;
  const { ledger, ...row } = await db.character.findUnique({ where: { id }, include: { ledger: true } });
  const nextKey = newKey();
  const last = { seq: ledger.length - 1, hash: ledger.head };
  const entry = link(last, { kind: 'rekey', commit: commitmentTo(nextKey) }, STAMP);
  const writeText = (tx) => tx.text.create({ data: { ledgerId: id, id: 'extra', value: 'Extra' } });
  const roll = { campaignId, seq: entry.seq, byId: row.ownerId, step: 'a', kind: 'roll', verdict: 'waiting' };
  const writes = {
    ledger,
    entries: [entry],
    nextKey,
    summary: { ...row, headline: 'Changed' },
    lostMoments: [],
    extraWrites: withExtraWrite ? [writeText] : [],
    news: [],
  };
  return {
    ledger,
    roll: { ...roll, dice: '[6]', faces: '[1]' },
    write: (changes) => storeCommand(db, { ...writes, ...changes }),
    async expectStored() {
      expect(await db.ledger.findUnique({ where: { id } })).toMatchObject({
        length: ledger.length + 1,
        head: entry.hash,
        secretKey: nextKey,
      });
      expect(await db.entry.count({ where: { ledgerId: id } })).toBe(ledger.length + 1);
      expect(await db.character.count({ where: { id, headline: 'Changed' } })).toBe(1);
      expect(await db.text.count({ where: { ledgerId: id, id: 'extra' } })).toBe(withExtraWrite ? 1 : 0);
    },
  };
}

describe.each([
  ['alone', false],
  ['with an extra write', true],
])('a command that is stored %s', (_, withExtraWrite) => {
  it('is stored once, of several that read the same head', async () => {
    const { write, expectStored } = await stage(withExtraWrite);
    const outcomes = await Promise.allSettled([write(), write(), write()]);
    expect(outcomes.flatMap(({ reason }) => (reason ? isRace(reason) : []))).toEqual([true, true]);
    await expectStored();
  });

  it('is not stored on another head, or with a key that it does not commit to', async () => {
    const { write, ledger } = await stage(withExtraWrite);
    const before = await server.contents();
    await expect(write({ ledger: { ...ledger, head: 'something older' } })).rejects.toSatisfy(isRace);
    await expect(write({ nextKey: newKey() })).rejects.toThrow('not the one that its entries commit to');
    expect(await server.contents()).toEqual(before);
  });

  it('is all taken back if a late statement fails, and can then be tried again', async () => {
    const { write, roll, expectStored } = await stage(withExtraWrite);
    const before = await server.contents();
    await expect(write({ rolls: { added: [roll, roll], verdicts: new Map() } })).rejects.toThrow();
    expect(await server.contents()).toEqual(before);
    await write({ rolls: { added: [roll], verdicts: new Map() } });
    await expectStored();
  });
});

it('queues a retry behind those of its own campaign, and no other', async () => {
  const signals = new EventEmitter();
  const finished = [];
  function conflictOnce(queue, name, then) {
    let tries = 0;
    return retryOnConflict(onBehalfOf(server.db, { queue }), async () => {
      if (tries++ === 0) throw new WriteConflict();
      await then?.();
      finished.push(name);
    });
  }
  const slow = conflictOnce('Rim', 'slow', () => (signals.emit('started'), once(signals, 'finish')));
  await once(signals, 'started');
  const behind = conflictOnce('Rim', 'behind');
  await conflictOnce('Core', 'elsewhere');
  signals.emit('finish');
  await Promise.all([slow, behind]);
  expect(finished).toEqual(['elsewhere', 'slow', 'behind']);
});

it('keeps the next key out of a stored character that is printed or sent', async () => {
  const { characterId: id } = await makeScene(server, 'rolled');
  const { secretKey } = await server.db.ledger.findUnique({ where: { id } });
  const stored = await readCharacter(server.db, id);
  expect(stored.secretKey()).toBe(secretKey);
  expect(JSON.stringify(stored) + inspect(stored, { depth: 4 })).not.toContain(secretKey);
});

it.each([
  ['a roll', ({ character }) => character.send('roll', character.rollInput())],
  [
    'a verdict with a reason',
    ({ character, gm }) => gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' }),
  ],
])('stores the time of %s as Prisma reads and compares one', async (_, act) => {
  const scene = await makeScene(server, 'rolled');
  const where = { id: scene.characterId };
  await server.db.character.update({ where, data: { updatedAt: new Date(0) } });
  const began = new Date();
  await act(scene);
  const { updatedAt } = await server.db.character.findUnique({ where });
  expect(updatedAt >= began && updatedAt <= new Date()).toBe(true);
  expect(await server.db.character.count({ where: { ...where, updatedAt } })).toBe(1);
});

it('shows nothing of a roll whose commit fails', async () => {
  const { character } = await makeScene(server, 'child');
  const { ledger } = character.view;
  const input = character.rollInput();
  vi.spyOn(server.db.direct, 'transact').mockRejectedValueOnce(new Error('The disk gave way'));
  await expect(character.send('roll', input)).rejects.toThrow('The disk gave way');
  expect((await character.reload()).view.ledger).toEqual(ledger);
  await character.send('roll', input);
  expect(character.view.ledger.slice(ledger.length)).toMatchObject([{ kind: 'roll', nonce: input.nonce }]);
});

it('reports success for a stored roll whose reply cannot be made', async () => {
  const { character, characterId } = await makeScene(server, 'child');
  const { ledger } = character.view;
  const input = character.rollInput();
  const { system } = (await readCharacter(server.db, characterId)).character.standing.game;
  const logged = vi.spyOn(server.runtime.log, 'error').mockImplementation(() => undefined);
  afterCommitting(server, () =>
    vi.spyOn(system, 'sheet').mockImplementationOnce(() => {
      throw new Error('A bug in the sheet');
    }),
  );
  await character.send('roll', input);
  expect(logged).toHaveBeenCalledOnce();
  expect(character.view.ledger).toEqual(ledger);
  expect((await character.reload()).view.ledger.at(-1)).toMatchObject({ kind: 'roll', nonce: input.nonce });
});

it('does not call a ledger damaged whose campaign was deleted while it was being read', async () => {
  const { gm, campaignId, characterId: id } = await makeScene(server, 'rolled');
  const tip = await server.db.ledger.findUnique({ where: { id } });
  await gm.api.campaign.delete({ campaignId, name: 'Rim' });
  clearCaches();
  await expect(loadCharacter(server.db, tip)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
