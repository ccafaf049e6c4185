// How soon a roll reaches the other seven at a table of eight. docs/performance.md has the method.
import { join } from 'node:path';
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';
import { makeUser } from '../api/support/people';
import { Cluster } from '../db/support/cluster';
import { queryPostgresql } from '../db/support/databases';
import { openPage, readyRoll } from './support/browser';
import { rowsOf, storeRows } from './support/campaign';
import { printTable } from './support/measure';
import { ALONE, HEADINGS, latencies, ms, row } from './support/rolls';
import { onStage } from './support/stage';
import { lateLives, withServer } from './support/world';

const SEATS = 8;

/** A roll uses a character up, and each way of hearing has a table of its own. */
const EACH = Math.ceil((ALONE.warmUp + ALONE.rounds) / SEATS);

// What a page does from a roll's news until it has the roll.

const BY_READING = {
  policy: { openSheets: true },
  hears: (change, characterId) => change.characterId === characterId,
  async get({ client }, { characterId }) {
    await client.character.get.query({ characterId });
  },
};

const WAYS = [
  {
    policy: { openTable: true },
    hears: ({ life }, characterId) => life?.head.characterId === characterId,
    async get(_, change) {
      if (!change.life.added.some(({ roll }) => roll)) throw new Error('The news held no roll');
    },
  },
  BY_READING,
  { ...BY_READING, ready: ({ client }, characterId) => client.character.get.query({ characterId }) },
  { policy: {} },
];

async function seatTable(server, policy, lives) {
  const gm = await makeUser(server, 'GM');
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'novarion', policy });
  const players = [];
  while (players.length < SEATS) {
    const { id } = await makeUser(server, 'Player');
    const seat = await server.db.member.create({ data: { campaignId, userId: id, role: 'player' } });
    const rows = Array.from({ length: EACH }, (_, place) => {
      const { life, secretKey } = lives[(players.length + place) % lives.length];
      const copy = rowsOf(life, campaignId, seat.id, place + 1, new Date());
      return { ...copy, ledger: { ...copy.ledger, secretKey } };
    });
    await storeRows(server.db, rows);
    players.push({ id, characters: rows.map(({ ledger }) => ledger.id) });
  }
  return players;
}

/** For each player, a function that readies a roll. The roll is over once every other page has it. */
function rollsAt(players, pages, { hears, get, ready }) {
  async function hear(page, changes, characterId) {
    for await (const [change] of changes) if (hears(change, characterId)) return get(page, change);
  }
  return players.map(({ characters }, place) => async () => {
    const characterId = characters.pop();
    const roll = await readyRoll(pages[place].client, characterId);
    const others = hears ? pages.filter((page) => page !== pages[place]) : [];
    for (const page of others) await ready?.(page, characterId);
    return () => Promise.all([...others.map((page) => hear(page, page.changes(), characterId)), roll()]);
  });
}

async function measure({ folder, serve }, lives, name, processes, url = '') {
  const data = join(folder, String(processes));
  const tables = [];
  await withServer(
    data,
    async (server) => {
      for (const { policy } of WAYS) tables.push(await seatTable(server, policy, lives));
    },
    url,
  );
  if (url) await queryPostgresql(url, 'ANALYZE');
  const servers = [];
  while (servers.length < processes) servers.push(await serve(data, url));

  const crowds = [];
  for (const [way, players] of tables.entries()) {
    const pages = await Promise.all(players.map(({ id }, place) => openPage(servers[place % processes], id)));
    crowds.push(rollsAt(players, pages, WAYS[way]));
  }
  const [byNews, whole, abridged, closed] = await latencies(crowds);
  return [
    row(`${name}: by news, against each reading the character`, ms, byNews, whole),
    row('… against each reading only its new entries', ms, byNews, abridged),
    row('… against a roll that nobody else hears of', ms, byNews, closed),
  ];
}

if (!POSTGRESQL) console.error('Skipped PostgreSQL, whose server is not installed.');
const cluster = POSTGRESQL ? await Cluster.create() : undefined;
try {
  await onStage(async (stage) => {
    const lives = lateLives();
    const rows = await measure(stage, lives, 'SQLite', 1);
    if (cluster) {
      // The tests' cluster does not wait for its disk. A host's does, as SQLite does here.
      for (const sql of ['ALTER SYSTEM SET fsync = on', 'SELECT pg_reload_conf()', 'CREATE DATABASE two'])
        await queryPostgresql(cluster.url, sql);
      rows.push(
        ...(await measure(stage, lives, 'PostgreSQL, two processes', 2, new URL('two', cluster.url).href)),
      );
    }
    printTable([HEADINGS, ...rows]);
  });
} finally {
  cluster?.dispose();
}
