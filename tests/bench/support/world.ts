import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { autoplay } from '@/lib/lab/autoplay';
import { load } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import { withRuntime } from '@/server/boot';
import { firstColumn, withSqlite } from '@/server/db/sqlite/connect';
import { appRouter } from '@/server/features';
import { readSettings } from '@/server/settings';
import { makeUser } from '../../api/support/people';
import { campaignOf, rowsOf, STAMP, storeRows } from './campaign';

export const PLAYERS = 50;
const PLAYERS_A_TABLE = 5;

/** The five longest of a hundred Novarion lives, each cut just before the three rolls that end its last term. */
export function lateLives() {
  const game = pin(findSystem('novarion'));
  return Array.from({ length: 100 }, (_, seed) => autoplay(game, `long ${seed}`, STAMP).entries)
    .map((entries) => ({ entries, cut: entries.findLastIndex(({ step }) => /^term.*benefit$/.test(step)) }))
    .sort((a, b) => b.cut - a.cut)
    .slice(0, 5)
    .map(({ entries, cut }) => ({ life: load(game, entries.slice(0, cut)), secretKey: entries[cut].key }));
}

export const withServer = (data, work, url = '') =>
  withRuntime(readSettings({ MUSTER_DATA: data, DATABASE_URL: url }), (runtime) =>
    work({ db: runtime.db, caller: (user) => appRouter.createCaller({ runtime, user, address: 'bench' }) }),
  );

async function seatPlayers(server) {
  const players = [];
  while (players.length < PLAYERS) {
    const gm = await makeUser(server, 'GM');
    const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'novarion' });
    for (let count = 0; count < PLAYERS_A_TABLE; count++) {
      const { id } = await makeUser(server, 'Player');
      const seat = await server.db.member.create({ data: { campaignId, userId: id, role: 'player' } });
      players.push({ id, gm: gm.id, campaignId, seat: seat.id, characters: [] });
    }
  }
  return players;
}

async function makeAccounts(db, length) {
  const ids = Array.from({ length }, () => randomUUID());
  await db.user.createMany({ data: ids.map((id) => ({ id, name: 'Someone' })) });
  return ids;
}

/**
 * Writes the embedded database, or that at `url`. Its players sit at tables of five, with so many copies `each` of the lives: a roll
 * moves a life on, so a copy serves for one sample. They, their GMs and the `bystanders` make 1,000 accounts.
 * The `quitters` are for the bare mutation.
 */
export const makeWorld = (data, { lives, each, url } = { lives: [], each: 0 }) =>
  withServer(
    data,
    async (server) => {
      const players = await seatPlayers(server);
      for (let attempt = 1; attempt <= each; attempt++) {
        const rows = players.map(({ campaignId, seat, characters }, place) => {
          const { life, secretKey } = lives[(place + attempt) % lives.length];
          const row = rowsOf(life, campaignId, seat, attempt, new Date());
          characters.push(row.ledger.id);
          return { ...row, ledger: { ...row.ledger, secretKey } };
        });
        await storeRows(server.db, rows);
      }
      const bystanders = await makeAccounts(server.db, 1_000 - (await server.db.user.count()));
      return { players, bystanders, quitters: await makeAccounts(server.db, PLAYERS) };
    },
    url,
  );

/** For each table, the rows of one campaign, and the columns that name it, its members or its characters. */
const COPIED = {
  Campaign: ['id = :campaign', ['id']],
  Member: ['campaignId = :campaign', ['id', 'campaignId']],
  Ledger: ['campaignId = :campaign', ['id', 'campaignId']],
  Entry: ['ledgerId IN (SELECT id FROM Ledger WHERE campaignId = :campaign)', ['ledgerId']],
  Text: ['ledgerId IN (SELECT id FROM Ledger WHERE campaignId = :campaign)', ['ledgerId']],
  Character: ['campaignId = :campaign', ['id', 'campaignId', 'ownerId', 'openerId']],
  Roll: ['campaignId = :campaign', ['campaignId', 'ledgerId', 'byId', 'characterId', 'ownerId']],
};

async function copyCampaign(client, campaign, copies) {
  for (const [table, [rows, renamed]] of Object.entries(COPIED)) {
    const columns = await firstColumn(
      client,
      `SELECT name FROM pragma_table_info('${table}') WHERE NOT (pk AND name = 'id' AND type = 'INTEGER')`,
    );
    const values = columns.map((name) => (renamed.includes(name) ? `"${name}" || '-' || copy` : `"${name}"`));
    await client.execute({
      sql: `WITH RECURSIVE copies(copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < :copies)
            INSERT INTO "${table}" ("${columns.join('", "')}")
            SELECT ${values.join(', ')} FROM copies CROSS JOIN "${table}" WHERE ${rows}`,
      args: { campaign, copies },
    });
  }
}

/**
 * Fills a database with whole HardNova characters, to the nearest campaign of them. They are copied in SQL, since
 * chaining each afresh would take many minutes: their rows are of full size, but their ledgers would not verify.
 */
export async function fillTo(data, characters) {
  const { campaignId, copies } = await withServer(data, async (server) => {
    const { campaignId } = await campaignOf(server, 1);
    const size = await server.db.character.count({ where: { campaignId } });
    return { campaignId, copies: Math.round((characters - (await server.db.character.count())) / size) };
  });
  return withSqlite(join(data, 'muster.db'), async (client) => {
    // For this connection only. The server opens its own.
    for (const pragma of ['foreign_keys = OFF', 'cache_size = -1000000'])
      await client.execute(`PRAGMA ${pragma}`);
    await copyCampaign(client, campaignId, copies);
    await client.execute('PRAGMA wal_checkpoint(TRUNCATE)');
    const count = async (table) => Number(await firstColumn(client, `SELECT count(*) FROM "${table}"`));
    return { characters: await count('Character'), entries: await count('Entry') };
  });
}
