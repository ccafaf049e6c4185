import { randomBytes } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import sharp from 'sharp';
import { expect, it, vi } from 'vitest';
import { finishErasures, watchErasures } from '@/server/db/sqlite/erasure';
import { PreparedConnection } from '@/server/db/sqlite/prepared';
import { transact } from '@/server/db/transact';
import { setPassword } from '@/server/features/account/accounts';
import { ROOT } from '@/server/setup/root.mjs';
import { makeMove } from '../api/support/moves';
import { column, connectTo } from '../db/support/files';
import { atPlay } from './support/copies';
import { PASSWORD } from './support/http';
import { musterOn, newDatabase, opened } from './support/scene';
import { newFolder } from '../cli/support/muster';

/** Every byte of every file in a folder. */
const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n');

const foundIn = (folder, texts) => {
  const bytes = bytesIn(folder);
  return texts.filter((text) => bytes.includes(text));
};

/** The texts are in the folder, and as soon as the act is acknowledged they are neither there nor in a backup. */
async function expectErased({ data, environment }, texts, act) {
  expect(foundIn(data, texts)).toEqual(texts);
  await act();
  expect(foundIn(data, texts)).toEqual([]);
  const folder = newFolder();
  expect((await musterOn(environment, 'backup', join(folder, 'backup'))).status).toBe(0);
  expect(foundIn(folder, texts)).toEqual([]);
}

/** Sets a portrait of noise, and returns pieces of it as it is stored. */
async function newPortrait({ owner, characterId, server }) {
  const raw = { width: 128, height: 128, channels: 3 };
  const png = await sharp(randomBytes(128 * 128 * 3), { raw })
    .png()
    .toBuffer();
  await owner.api.sheet.setPortrait({ characterId, picture: png.toString('base64') });
  const { jpeg } = await server.db.portrait.findUnique({ where: { characterId } });
  const pieces = jpeg.slice(1_000).match(/.{40}/g);
  // One that lies across two pages is not in the file whole.
  return foundIn(server.database.environment.MUSTER_DATA, pieces);
}

it('erases a text that is replaced', async () => {
  const scene = await atPlay();
  const { gm, campaignId, characterId } = scene;
  const [seen, text] = ['The butler did it. '.repeat(400).trim(), 'Nobody did it.'];
  for (const about of [{ campaignId }, { campaignId, characterId }]) {
    await gm.api.gmNotes.write({ ...about, text: seen, seen: '' });
    await expectErased(scene, ['The butler'], () => gm.api.gmNotes.write({ ...about, text, seen }));
  }
});

it('erases a portrait that is replaced or removed', async () => {
  const scene = await atPlay();
  const { owner, characterId } = scene;
  let pieces = await newPortrait(scene);
  expect(pieces.length).toBeGreaterThan(100);
  await expectErased(scene, pieces, async () => (pieces = await newPortrait(scene)));
  await expectErased(scene, pieces, () => owner.api.sheet.setPortrait({ characterId, picture: null }));
});

it('erases an account, and then its campaign', async () => {
  const scene = await atPlay();
  const { server, gm, owner, campaignId, character } = scene;
  const { id } = await owner.api.account.me();
  await server.db.user.update({ where: { id }, data: { login: 'quill@example.org', name: 'Quillon' } });
  await setPassword(server.db, id, PASSWORD);
  await character.send('write', { name: 'Vex Oduya', notes: 'Afraid of moths' });
  await makeMove(owner, campaignId, 'plain', { notation: 'd6' }, { label: 'Bribing the warden' });
  await gm.api.gmNotes.write({ campaignId, text: 'The ship is haunted', seen: '' });

  const words = ['quill@example.org', 'Quillon', 'Vex Oduya', 'Afraid of moths', 'Bribing the warden'];
  await expectErased(scene, [...words, ...(await newPortrait(scene))], () =>
    owner.api.account.delete({ confirmation: PASSWORD }),
  );
  await expectErased(scene, ['The ship is haunted'], () =>
    gm.api.campaign.delete({ campaignId, name: 'Rim' }),
  );
});

it('leaves no copy of a row that had been moved between pages, in a table or its index', async () => {
  const environment = await newDatabase();
  const { db } = await opened(environment);
  const random = seedrandom('pages');
  const kept = new Map();
  let written = 0;
  for (let round = 0; round < 40; round++) {
    await transact(db, async (tx) => {
      for (let write = 0; write < 50; write++) {
        const id = String(Math.floor(random() * 300));
        kept.set(id, ++written);
        const update = { name: `<${written}>`.repeat(2 + random() * 200), login: `${random()}<${written}>` };
        await tx.user.upsert({ where: { id }, create: { id, ...update }, update });
      }
    });
    const found = bytesIn(environment.MUSTER_DATA).match(/(?<=<)\d+(?=>)/g);
    expect(new Set(found.map(Number))).toEqual(new Set(kept.values()));
  }
  expect(await column(join(environment.MUSTER_DATA, 'muster.db'), 'PRAGMA integrity_check')).toEqual(['ok']);
});

it('leaves no copy of an old headline, which can quote a text, once a text is erased', () => {
  const folder = newFolder();
  const connection = new PreparedConnection(join(folder, 'muster.db'));
  connection.script(`
    CREATE TABLE "Character" (id TEXT PRIMARY KEY, headline TEXT);
    CREATE TABLE "Text" (value TEXT);
    INSERT INTO "Text" VALUES ('Lamplighter');`);
  watchErasures(connection);
  const random = seedrandom('headlines');
  const kept = new Map();
  const onDisk = () =>
    new Set(
      bytesIn(folder)
        .match(/(?<=<)\d+(?=>)/g)
        .map(Number),
    );
  connection.script('BEGIN');
  for (let written = 0; written < 5_000; written++) {
    const id = String(Math.floor(random() * 2_000));
    kept.set(id, written);
    connection.execute(
      'INSERT INTO "Character" VALUES (?, ?) ON CONFLICT DO UPDATE SET headline = excluded.headline',
      [id, `<${written}>`.repeat(2 + random() * 200)],
    );
  }
  expect(finishErasures(connection)).toBe(false);
  connection.script('COMMIT');
  expect(onDisk().size).toBeGreaterThan(kept.size);

  connection.script('BEGIN; DELETE FROM "Text"');
  finishErasures(connection);
  connection.script('COMMIT');
  connection.close();
  expect(onDisk()).toEqual(new Set(kept.values()));
});

it('does not wait for a backup that is reading, and finishes once that has', async () => {
  const { data, gm, campaignId } = await atPlay();
  await gm.api.gmNotes.write({ campaignId, text: 'The butler', seen: '' });
  const reading = await connectTo(join(data, 'muster.db')).transaction('deferred');
  await reading.execute('SELECT count(*) FROM Campaign');
  await gm.api.gmNotes.write({ campaignId, text: '', seen: 'The butler' });
  expect(foundIn(data, ['The butler'])).toHaveLength(1);
  await reading.rollback();
  await vi.waitFor(() => expect(foundIn(data, ['The butler'])).toEqual([]), { timeout: 100_000 });
});

it('does none of this work for a roll', async () => {
  const { data, character, rollInPlay } = await atPlay();
  const logBytes = () => statSync(join(data, 'muster.db-wal')).size;
  while (character.view.turn && character.view.turn.question?.kind !== 'write') {
    await character.next();
    expect(logBytes()).toBeGreaterThan(0);
  }
  await rollInPlay();
  expect(logBytes()).toBeGreaterThan(0);
});

it('erases at an upgrade what the released version left, and keeps it out of the backup taken then', async () => {
  const environment = await newDatabase();
  const [data, file] = [environment.MUSTER_DATA, join(environment.MUSTER_DATA, 'muster.db')];
  copyFileSync(join(ROOT, 'tests/fixtures/data/0.1.0/muster.db'), file);
  await connectTo(file).executeMultiple(`
    PRAGMA journal_mode=WAL;
    INSERT INTO Setting VALUES ('long', '${'Afraid of moths. '.repeat(50_000)}'), ('short', 'Owes the warden');
    PRAGMA wal_checkpoint;
    DELETE FROM Setting WHERE id IN ('long', 'short');`);
  await expectErased({ data, environment }, ['Afraid of moths', 'Owes the warden'], () =>
    opened(environment),
  );
  expect(readdirSync(join(data, 'backups'))).toHaveLength(1);
});
