import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { queuePrint } from '@/server/features/sheets/printing';
import { expectNoSecrets } from '../api/support/checks';
import { makeCharacter, makeScene } from '../api/support/play';
import { testServer } from '../api/support/server';
import { check } from '../engine/support/forge';
import { readPdf } from './support/pdf';
import { base64, bytesOf, canvas, get } from './support/routes';

const server = testServer();
let scene;

beforeAll(async () => {
  scene = await makeScene(server, 'approved');
  await scene.character.send('write', { name: 'Zoë/Ёжик', notes: 'A-private-note' });
  await scene.owner.api.sheet.setPortrait({
    characterId: scene.characterId,
    picture: await base64(canvas().png()),
  });
  await (await makeCharacter(scene, scene.other, 'approved')).send('write', { name: 'Second' });
  await (await makeCharacter(scene, scene.other)).send('write', { name: 'Draft' });
});

const sheet = (role, format, options) =>
  get(server, scene[role], 'sheet', { id: scene.characterId, format }, options);
const party = (role, format) => get(server, scene[role], 'party', { id: scene.campaignId, format });
const told = async (call) => {
  const response = await call;
  return [response.status, await response.text()];
};

async function openSheets() {
  const set = (open) =>
    server.db.campaign.update({ where: { id: scene.campaignId }, data: { openSheets: open } });
  await set(true);
  onTestFinished(() => set(false));
}

describe('a sheet', () => {
  it.each(['json', 'markdown', 'csv', 'pdf', 'foundry'])(
    'as %s is refused to all who may not see it',
    async (format) => {
      const statuses = [];
      for (const role of ['signed out', 'outsider', 'other'])
        statuses.push((await sheet(role, format)).status);
      expect(statuses).toEqual([401, 404, 403]);
    },
  );

  it.each(['json', 'markdown', 'csv'])(
    'as %s goes to its player and the GM, with no secret',
    async (format) => {
      for (const role of ['owner', 'gm']) {
        const [status, text] = await told(sheet(role, format));
        expect([status, text.includes('Zoë/Ёжик'), text.includes('A-private-note')]).toEqual([
          200,
          true,
          format === 'json',
        ]);
        await expectNoSecrets(server, text);
      }
    },
  );

  it('is a file that verifies, under a safe name, and is not to be cached', async () => {
    const response = await sheet('owner', 'json');
    expect(response.headers.get('content-disposition')).toContain(
      `filename*=UTF-8''${encodeURIComponent('Zoë_Ёжик.muster.json')}`,
    );
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(check(await response.json()).result).toBe('verified');
  });

  it('prints with its notes, portrait and approval, and a link to check its last entry', async () => {
    const bytes = await bytesOf(await sheet('owner', 'pdf', { query: 'paper=letter' }));
    const { text, pages } = await readPdf(bytes);
    const { seq, hash } = scene.character.view.ledger.at(-1);
    expect(text).toMatch(/Zoë\/Ёжик.*PlayedbyOwen·Rim.*ApprovedbyGailon.*A-private-note/);
    expect(bytes.includes('/DCTDecode')).toBe(true);
    expect(pages[0]).toMatchObject({
      width: 612,
      links: [`http://lan.test:3000/check?character=${scene.characterId}&seq=${seq}&hash=${hash}`],
    });
  });

  it('under open sheets prints for another player without its notes, and its file stays closed', async () => {
    await openSheets();
    const { text } = await readPdf(await bytesOf(await sheet('other', 'pdf')));
    expect([text.includes('Zoë'), text.includes('A-private-note')]).toEqual([true, false]);
    expect((await sheet('other', 'json')).status).toBe(403);
  });

  it('fetched on the host’s own computer is checked at an address that others can reach', async () => {
    const print = vi.spyOn(server.runtime, 'print').mockResolvedValue(new Uint8Array());
    onTestFinished(() => print.mockRestore());
    const origin = async () => {
      await sheet('gm', 'pdf', { host: 'localhost:3000' });
      return new URL(print.mock.lastCall[1].sheets[0].checkUrl).origin;
    };
    server.runtime.bound = { address: '192.0.2.7', port: 3000 };
    expect(await origin()).toBe('http://192.0.2.7:3000');
    server.runtime.settings.publicOrigin = 'https://muster.example.org';
    expect(await origin()).toBe('https://muster.example.org');
    server.runtime.bound = server.runtime.settings.publicOrigin = undefined;
  });

  it('says what is wrong with a format or a paper', async () => {
    expect(await told(sheet('gm', 'constructor'))).toEqual([
      400,
      expect.stringContaining('There is no format "constructor".'),
    ]);
    expect(await told(sheet('gm', 'pdf', { query: 'paper=a0' }))).toEqual([
      400,
      'There is no paper "a0". Use a4 or letter.',
    ]);
    expect(await told(sheet('gm', 'foundry'))).toEqual([
      400,
      expect.stringContaining('no Foundry export for HardNova 2'),
    ]);
  });

  it('is no Foundry actor until it is finished', async () => {
    const { owner, characterId: id } = await makeScene(server, 'begun', { system: 'novarion' });
    expect(await told(get(server, owner, 'sheet', { id, format: 'foundry' }))).toEqual([
      400,
      'A Foundry actor needs a finished character.',
    ]);
  });
});

describe('the party', () => {
  const names = async (role) =>
    parse(await bytesOf(await party(role, 'csv')), { bom: true, columns: true }).map(({ Name }) => Name);

  it('is the approved characters whose sheets the member may see', async () => {
    expect(await names('gm')).toEqual(['Zoë/Ёжик', 'Second']);
    expect(await names('other')).toEqual(['Second']);
    await openSheets();
    expect(await names('other')).toEqual(['Zoë/Ёжик', 'Second']);
    expect([(await party('signed out', 'csv')).status, (await party('outsider', 'pdf')).status]).toEqual([
      401, 404,
    ]);
  });

  it('prints as one file, each sheet with its own code and no notes', async () => {
    const { text, pages } = await readPdf(await bytesOf(await party('gm', 'pdf')));
    expect(new Set(pages.flatMap(({ links }) => links)).size).toBe(2);
    expect(text).toMatch(/Zoë.*Second/);
    expect(text).not.toMatch(/A-private-note|Draft/);
  });

  it('is refused past the limit, or empty', async () => {
    const limit = vi.spyOn(LIMITS, 'pdfSheets', 'get').mockReturnValue(1);
    onTestFinished(() => limit.mockRestore());
    expect(await told(party('gm', 'pdf'))).toEqual([
      400,
      'One PDF holds at most 1 character, and the party has more.',
    ]);
    const { gm, campaignId: id } = await makeScene(server);
    expect(await told(get(server, gm, 'party', { id, format: 'csv' }))).toEqual([
      400,
      expect.stringContaining('no approved character'),
    ]);
  });
});

describe('the printer', () => {
  it('takes two jobs from one person and refuses a third, but still serves another', async () => {
    let finish;
    const pending = new Promise((resolve) => (finish = resolve));
    const ask = (asker, job = () => pending) => queuePrint(asker, new AbortController().signal, job);
    const held = [ask('ada'), ask('ada')];
    await expect(ask('ada')).rejects.toMatchObject({ code: 'TOO_MANY_REQUESTS' });
    expect(await ask('bo', async () => 'served')).toBe('served');
    finish();
    await Promise.all(held);
    expect(await ask('ada', async () => 'served')).toBe('served');
  });

  it('drops the job of someone who has gone', async () => {
    expect((await sheet('gm', 'pdf', { signal: AbortSignal.abort() })).status).toBe(499);
  });
});
