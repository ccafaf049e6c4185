// A roll over the socket beside boardgame.io's move, on each database. docs/performance.md has the method.
import { join } from 'node:path';
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';
import { Cluster } from '../db/support/cluster';
import { queryPostgresql } from '../db/support/databases';
import { withBoardgame } from './support/boardgame';
import { openPage } from './support/browser';
import { printTable } from './support/measure';
import {
  ALONE,
  atLeast,
  atMost,
  charactersFor,
  HEADINGS,
  latencies,
  ms,
  rate,
  rollsOf,
  row,
  throughputs,
} from './support/rolls';
import { onStage } from './support/stage';
import { lateLives, makeWorld, PLAYERS } from './support/world';

const SETUPS = [
  { name: 'SQLite', processes: 1, targets: { alone: atMost(6), crowd: atLeast(0.1) } },
  { name: 'PostgreSQL, one process', processes: 1, database: 'one' },
  { name: 'PostgreSQL, two processes', processes: 2, database: 'two' },
].filter(({ database }) => !database || POSTGRESQL);

/** Starts a setup's servers, and opens a page for each player. With two servers, every table is split between them. */
async function start({ folder, serve }, { processes, database }, cluster, lives) {
  if (database) await queryPostgresql(cluster.url, `CREATE DATABASE ${database}`);
  const data = join(folder, database ?? 'sqlite');
  const url = database && new URL(database, cluster.url).href;
  const each = charactersFor(2 * (ALONE.warmUp + ALONE.rounds));
  const { players } = await makeWorld(data, { lives, each, url });
  if (url) await queryPostgresql(url, 'ANALYZE');

  const servers = [];
  while (servers.length < processes) servers.push(await serve(data, url));
  const pages = await Promise.all(players.map(({ id }, place) => openPage(servers[place % processes], id)));
  const readsOf = (cached) =>
    players.map(({ characters }, place) => async () => {
      const { client, held } = pages[place];
      // The cached one is the character that this page has just rolled for. Either is sent whole.
      const characterId = cached ? [...held.keys()].at(-1) : characters.pop();
      held.delete(characterId);
      return () => client.character.get.query({ characterId });
    });
  return {
    rolls: await rollsOf(players, (_, place) => pages[place].client),
    cold: readsOf(false),
    warm: readsOf(true),
  };
}

async function measure(stage, cluster) {
  const lives = lateLives();
  console.log(`Lives of ${lives.map(({ life }) => life.entries.length).join(', ')} entries`);
  const started = [];
  for (const setup of SETUPS) started.push(await start(stage, setup, cluster, lives));

  const { crowd, alone } = await withBoardgame(PLAYERS, async (moves) => {
    // It is so much the quicker that it needs more calls to warm up.
    for (let count = 0; count < 100; count++) await Promise.all(moves.map((move) => move()));
    const crowds = [...started.map(({ rolls }) => rolls), moves.map((move) => () => move)];
    return { crowd: await throughputs(crowds), alone: await latencies(crowds) };
  });
  const reads = await latencies(started.flatMap(({ cold, warm }) => [cold, warm]));

  printTable([
    HEADINGS,
    ...SETUPS.flatMap(({ name, targets }, place) => [
      row(`${name}: a roll against boardgame.io’s move`, ms, alone[place], alone.at(-1), targets?.alone),
      row('… with 50 players', rate, crowd[place], crowd.at(-1), targets?.crowd),
      row('… a cold read against a cached one', ms, reads[2 * place], reads[2 * place + 1]),
    ]),
  ]);
}

if (!POSTGRESQL) console.error('Skipped PostgreSQL, whose server is not installed.');
const cluster = POSTGRESQL ? await Cluster.create() : undefined;
try {
  // The tests' cluster does not wait for its disk. A host's does, as SQLite does here.
  for (const sql of cluster ? ['ALTER SYSTEM SET fsync = on', 'SELECT pg_reload_conf()'] : [])
    await queryPostgresql(cluster.url, sql);
  await onStage((stage) => measure(stage, cluster));
} finally {
  cluster?.dispose();
}
