import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { changingNothing, errorOf, errorShape, expectNoSecrets } from './support/checks';
import { makeScene } from './support/play';
import { ROLE_TABLE } from './support/role-table';
import { ROLES } from './support/roles';
import { testServer } from './support/server';
import { serveSockets } from './support/socket';

const server = testServer();
let sockets;
beforeAll(async () => void (sockets = await serveSockets(server)));
afterAll(() => sockets.close());

/** An outsider is not told that the campaign or the character exists. */
const REFUSALS = { 'signed out': 'UNAUTHORIZED', outsider: 'NOT_FOUND' };

const typeOf = (path) => server.router._def.procedures[path]._def.type;

/** The result, or the first event of a subscription. */
async function call(path, user, input) {
  const procedure = path.split('.').reduce((router, name) => router[name], server.caller(user));
  const result = await procedure(input);
  if (typeOf(path) !== 'subscription') return result;
  for await (const event of result) return event;
}

async function callOverSocket(path, user, input) {
  const socket = await sockets.open(user);
  return socket.call(typeOf(path), path, input).finally(() => socket.ws.close());
}

it('has a row for every procedure, and no other', () => {
  expect(Object.keys(ROLE_TABLE).sort()).toEqual(Object.keys(server.router._def.procedures).sort());
});

describe.each(Object.entries(ROLE_TABLE))('%s', (path, { allowed, closed, stage, details, input }) => {
  async function prepare(role, shares) {
    const scene = await (shares
      ? (shared ??= makeScene(server, stage, details))
      : makeScene(server, stage, details));
    const given = await (shares && input?.length < 2 ? (sharedInput ??= input(scene)) : input?.(scene, role));
    const user = role === 'signed out' ? null : scene[role].user;
    return { direct: () => call(path, user, given), overSocket: () => callOverSocket(path, user, given) };
  }

  // Calls that change nothing can share a scene, and so can the last call of all.
  let shared;
  let sharedInput;

  // Every row of the database is compared twice for each call, so it is kept small.
  afterAll(async () => {
    await server.db.campaign.deleteMany();
    await server.db.user.deleteMany();
  });

  for (const role of ROLES.filter((each) => !allowed.includes(each))) {
    it(`refuses ${role}, and changes nothing`, async () => {
      const { direct, overSocket } = await prepare(role, true);
      const [error, sent] = await changingNothing(server, async () => [
        await errorOf(direct()),
        await errorOf(overSocket()),
      ]);
      expect(error.code).toBe(REFUSALS[role] ?? 'FORBIDDEN');
      expect(error.message).toMatch(/^[A-Z].*\.$/);
      expect([sent.data.code, sent.message]).toEqual([error.code, error.message]);
      await expectNoSecrets(server, [errorShape(server, error), sent.shape]);
    });
  }

  if (closed)
    it('refuses more once the table is closed, even with open sheets', async () => {
      const scene = await makeScene(server, stage, details);
      const { campaignId, gm } = scene;
      const roles = allowed.filter((role) => !closed.includes(role));
      const inputs = [];
      for (const role of roles) inputs.push(await input(scene, role));
      await gm.api.campaign.update({ campaignId, policy: { openTable: false, openSheets: true } });
      await changingNothing(server, async () => {
        for (const [place, role] of roles.entries()) {
          for (const send of [call, callOverSocket]) {
            const error = await errorOf(send(path, scene[role].user, inputs[place]));
            expect(error.message, role).toMatch(/^This table is closed\./);
          }
        }
      });
    });

  for (const role of allowed) {
    it(`serves ${role}, and tells no secret`, async () => {
      const writes = typeOf(path) === 'mutation';
      const { direct, overSocket } = await prepare(role, !writes || role === allowed.at(-1));
      // A change can be made only once, so it takes the longer way.
      const responses = writes
        ? [await overSocket()]
        : await changingNothing(server, async () => [await direct(), await overSocket()]);
      for (const response of responses) expect(response?.stale).toBeUndefined();
      await expectNoSecrets(server, responses);
    });
  }
});
