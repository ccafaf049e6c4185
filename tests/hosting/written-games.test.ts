import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { accountExport } from '@/server/features/account/export';
import { accept, broughtIn, elsewhere } from '../api/support/carry';
import { connect, partnerIn } from '../api/support/connections';
import { republish } from '../api/support/packs';
import { makeCampaign } from '../api/support/people';
import { Playing } from '../api/support/play';
import { muster, newFolder, saved } from '../cli/support/muster';
import { readPdf, squashed } from '../exports/support/pdf';
import { bytesOf, get } from '../exports/support/routes';
import { musterOn, newDatabase, opened } from './support/scene';

// Under these house rules no life dies.
const GAMES = [
  ['Salvage Run', { system: 'custom', houseRules: { connections: true } }],
  ['Cepheus Engine', { system: 'cepheus', houseRules: { connections: true, mishaps: true, 'max-terms': 1 } }],
];

async function expectVerified(file) {
  const { status, stdout } = await muster('verify', saved(file));
  expect(status, stdout).toBe(0);
}

it.each(GAMES)('%s has review, the crew, NPCs, exports, carrying and backups', async (name, details) => {
  const environment = await newDatabase();
  const server = await opened(environment);
  const scene = await makeCampaign(server, { ...details, policy: { openTable: true } });
  const { gm, owner, other, campaignId } = scene;
  const life = await (await Playing.start(owner, campaignId)).playTo();
  const { characterId } = life;

  const rejected = life.ofKind('roll')[0];
  await gm.api.review.rejectRoll({ characterId, target: rejected.seq, reason: 'Cocked' });
  expect((await life.reload()).view.turn.step).toBe(rejected.step);
  await (await life.playTo()).send('write', { name: 'Vex' });

  const partner = await partnerIn(scene);
  await connect(life, partner);
  expect((await partner.reload()).view.connections.all).toHaveLength(1);
  expect(JSON.stringify(await other.api.crew.get({ campaignId }))).toContain('Vex');
  await (await life.reload()).send('submit');
  await gm.api.review.approve(life.verdictInput('submit'));

  const { ids } = await gm.api.npc.make({ campaignId, order: 'two', count: 2 });
  for (const id of ids) await expectVerified(await gm.api.character.file({ characterId: id }));

  const download = async (format) => bytesOf(await get(server, owner, 'sheet', { id: characterId, format }));
  const file = JSON.parse(String(await download('json')));
  await expectVerified(file);
  for (const format of ['markdown', 'csv', 'pdf']) {
    const bytes = await download(format);
    const words = format === 'pdf' ? (await readPdf(bytes)).text : squashed(bytes);
    for (const wanted of ['Vex', name, 'Skills'])
      expect(words.toLowerCase(), format).toContain(squashed(wanted).toLowerCase());
  }
  const { characters } = JSON.parse(await text(accountExport(server.db, owner.id)));
  expect(characters).toHaveLength(1);
  await expectVerified(characters[0].file ?? characters[0]);

  const next = { ...(await elsewhere(scene, owner, details)), owner };
  const copy = await accept(next, await broughtIn(next, file));
  const carried = await owner.api.character.file({ characterId: copy.characterId });
  expect([copy.view.status, carried.values]).toEqual(['approved', file.values]);

  // The characters are then pinned to a game file that is no longer the campaign's.
  if (details.system === 'custom') await republish(scene, (game) => game.replace('Belter', 'Miner'));
  const [backup, target] = [join(newFolder(), 'backup'), await newDatabase()];
  expect((await musterOn(environment, 'backup', backup)).status).toBe(0);
  expect((await musterOn(target, 'restore', backup)).status).toBe(0);
  const restored = await opened(target);
  const as = (person) => ({ api: restored.caller(person.user) });
  expect(await as(gm).api.pack.get({ campaignId })).toEqual(await gm.api.pack.get({ campaignId }));
  await (await new Playing(as(other), partner.characterId).reload()).playTo();
  await expectVerified(await as(gm).api.character.file({ characterId: partner.characterId }));
});
