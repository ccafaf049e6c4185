import { vi } from 'vitest';
import { appRouter } from '@/server/features';
import { makeScene } from './play';
import { ROLE_TABLE } from './role-table';

const rowsOf = (type) =>
  Object.entries(ROLE_TABLE).filter(
    ([path, { allowed }]) =>
      appRouter._def.procedures[path]._def.type === type && !allowed.includes('outsider'),
  );

/** The role table's rows for the procedures that need a seat in a campaign. */
export const MUTATIONS = rowsOf('mutation');
export const QUERIES = rowsOf('query');

export const callPath = ({ api }, path, input) =>
  path.split('.').reduce((router, name) => router[name], api)(input);

/** A new scene, and the role table's call, not yet made. */
export async function stageCall(server, path, role) {
  const { stage, details, input } = ROLE_TABLE[path];
  const scene = await makeScene(server, stage, details);
  const given = await input(scene, role);
  return { scene, call: () => callPath(scene[role], path, given) };
}

/** Stands in for the next call of a method only. */
function once(object, method, standIn) {
  const real = object[method];
  const spy = vi.spyOn(object, method).mockImplementation((...args) => {
    spy.mockRestore();
    return standIn(() => real(...args));
  });
}

/** The rival runs to its end between the next procedure's reading of its caller's seat and all else. */
export const afterAuthorising = ({ db }, rival) =>
  once(db.direct, 'rows', async (read) => {
    const seat = await read();
    await rival();
    return seat;
  });

/** Stands in for the next transaction, of either kind. */
export function aroundCommitting({ db }, standIn) {
  const [direct, prisma] = [db.direct.transact, db.$transaction];
  function first(begin) {
    db.direct.transact = direct;
    db.$transaction = prisma;
    return standIn(begin);
  }
  db.direct.transact = (work) => first((wrap = (same) => same) => direct(wrap(work)));
  db.$transaction = (work, options) => first((wrap = (same) => same) => db.$transaction(wrap(work), options));
}

/** The rival runs to its end just before the next transaction begins. */
export const beforeCommitting = (server, rival) =>
  aroundCommitting(server, async (begin) => {
    await rival();
    return begin();
  });

export const afterCommitting = (server, then) => aroundCommitting(server, (begin) => begin().finally(then));
