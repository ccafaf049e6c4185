import { describe, expect, it } from 'vitest';
import { changingNothing, errorOf, errorShape, expectNoSecrets } from './support/checks';
import { makeScene } from './support/play';
import { ROLE_TABLE, ROLES } from './support/role-table';
import { testServer } from './support/server';

const server = testServer();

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

it('has a row for every procedure, and no other', () => {
  expect(Object.keys(ROLE_TABLE).sort()).toEqual(Object.keys(server.router._def.procedures).sort());
});

describe.each(Object.entries(ROLE_TABLE))('%s', (path, { allowed, stage, input }) => {
  async function prepare() {
    const scene = await makeScene(server, stage);
    const given = await input?.(scene);
    return (role) => call(path, role === 'signed out' ? null : scene[role].user, given);
  }

  // Calls that change nothing can share a scene.
  let shared;
  const untouched = () => (shared ??= prepare());

  for (const role of ROLES.filter((each) => !allowed.includes(each))) {
    it(`refuses ${role}, and changes nothing`, async () => {
      const callAs = await untouched();
      const error = await changingNothing(server, () => errorOf(callAs(role)));
      expect(error.code).toBe(REFUSALS[role] ?? 'FORBIDDEN');
      expect(error.message).toMatch(/^[A-Z].*\.$/);
      await expectNoSecrets(server, errorShape(server, error));
    });
  }

  for (const role of allowed) {
    it(`serves ${role}, and tells no secret`, async () => {
      const writes = typeOf(path) === 'mutation';
      const callAs = await (writes ? prepare() : untouched());
      const response = await (writes ? callAs(role) : changingNothing(server, () => callAs(role)));
      expect(response?.stale).toBeUndefined();
      await expectNoSecrets(server, response);
    });
  }
});
