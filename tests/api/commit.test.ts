import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { clearCaches } from '@/server/caches';
import { sql } from '@/server/db/direct';
import { isRace } from '@/server/db/faults';
import { commit } from '@/server/db/transact';
import { loadCharacter } from '@/server/features/character/ledgers';
import { makeScene } from './support/play';
import { testServer } from './support/server';

const server = testServer();

/** Three rows of `Setting`: one that is claimed, one for an errand and one for a statement. */
async function stage(withErrand) {
  const id = randomUUID();
  await server.db.setting.create({ data: { id, value: 'read' } });
  const errand = async (tx) => void (await tx.setting.create({ data: { id: `${id}1`, value: 'errand' } }));
  const insert = sql`INSERT INTO "Setting" VALUES (${`${id}2`}, ${'statement'})`;
  return {
    insert,
    write: (read, statements = [insert]) =>
      commit(server.db, {
        claim: sql`UPDATE "Setting" SET "value" = 'claimed' WHERE "id" = ${id} AND "value" = ${read}`,
        errands: withErrand ? [errand] : [],
        statements,
      }),
    async stored() {
      const rows = await server.db.setting.findMany({
        where: { id: { startsWith: id } },
        orderBy: { id: 'asc' },
      });
      return rows.map(({ value }) => value);
    },
  };
}

describe.each([
  ['alone', false, ['claimed', 'statement']],
  ['with an errand', true, ['claimed', 'errand', 'statement']],
])('statements that are committed %s', (_, withErrand, all) => {
  it('are stored once, of several that claim the same row', async () => {
    const { write, stored } = await stage(withErrand);
    const outcomes = await Promise.allSettled([write('read'), write('read'), write('read')]);
    expect(outcomes.flatMap(({ reason }) => (reason ? isRace(reason) : []))).toEqual([true, true]);
    expect(await stored()).toEqual(all);
  });

  it('are not stored if the claim fails', async () => {
    const { write, stored } = await stage(withErrand);
    await expect(write('something older')).rejects.toSatisfy(isRace);
    expect(await stored()).toEqual(['read']);
  });

  it('are all taken back if the last one fails, and can then be tried again', async () => {
    const { write, stored, insert } = await stage(withErrand);
    await expect(write('read', [insert, insert])).rejects.toThrow();
    expect(await stored()).toEqual(['read']);
    await write('read');
    expect(await stored()).toEqual(all);
  });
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

it('shows nothing of a roll whose commit fails after its reply is ready', async () => {
  const { character } = await makeScene(server, 'child');
  const { ledger } = character.view;
  const input = character.rollInput();
  vi.spyOn(server.db.direct, 'transact').mockImplementationOnce(async () => {
    await sleep(50);
    throw new Error('The disk gave way');
  });
  await expect(character.send('roll', input)).rejects.toThrow('The disk gave way');
  expect((await character.reload()).view.ledger).toEqual(ledger);
  await character.send('roll', input);
  expect(character.view.ledger.slice(ledger.length)).toMatchObject([{ kind: 'roll', nonce: input.nonce }]);
});

it('does not call a ledger damaged whose campaign was deleted while it was being read', async () => {
  const { gm, campaignId, characterId: id } = await makeScene(server, 'rolled');
  const tip = await server.db.ledger.findUnique({ where: { id } });
  await gm.api.campaign.delete({ campaignId, name: 'Rim' });
  clearCaches();
  await expect(loadCharacter(server.db, tip)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
