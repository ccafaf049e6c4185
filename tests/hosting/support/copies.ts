import { expect } from 'vitest';
import { makeMove } from '../../api/support/moves';
import { makeScene } from '../../api/support/play';
import { checkLedgers } from './ledgers';
import { newDatabase, serving, whileStopped } from './scene';

/** A database that is being served, with two ledgers: a character between two rolls, and one for play. */
export async function atPlay(environment = undefined) {
  environment ??= await newDatabase();
  const server = await serving(environment);
  const scene = await makeScene(server, 'rolled');
  const rollInPlay = () => makeMove(scene.owner, scene.campaignId, 'plain', { notation: 'd6' });
  await rollInPlay();
  const restart = (meanwhile = () => {}) => whileStopped(server, meanwhile, { serving: true });
  return { ...scene, environment, data: environment.MUSTER_DATA, server, rollInPlay, restart };
}

export const keysIn = async ({ db }) =>
  (await db.ledger.findMany({ orderBy: { id: 'asc' } })).map(({ secretKey }) => secretKey);

/** Every ledger verifies, and has been given one new key in place of these. */
export async function expectNewKeys(server, old) {
  const ledgers = [...(await checkLedgers(server.db)).values()];
  expect(ledgers.map((entries) => entries.filter(({ kind }) => kind === 'rekey').length)).toEqual(
    old.map(() => 1),
  );
  expect((await keysIn(server)).filter((key) => old.includes(key))).toEqual([]);
}
