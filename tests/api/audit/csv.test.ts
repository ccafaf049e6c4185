import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { csvLine } from '@/server/exports/csv-line';
import { rollsCsv } from '@/server/http/rolls-csv';
import { seatInCampaign } from '@/server/access/seats';
import { rollRecords } from '@/server/features/audit/records';
import { errorOf, expectNoSecrets } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';
import { tamper } from '../support/tamper';

const server = testServer();

const request = (person, campaignId, filter) =>
  rollsCsv(server.db, person?.user ?? null, campaignId, new URLSearchParams(filter));

const download = async (...given) => parse(await (await request(...given)).text(), { columns: true });

it('tells each roll from its ledger, and marks rulings and typed dice', async () => {
  const scene = await makeScene(server, 'rolled', { policy: { typedDice: true } });
  const { gm, owner, campaignId, character, characterId } = scene;
  const step = 'early-education/count';
  const { key, nonce, hash, at } = character.view.ledger[4];
  await character.send('write', { name: 'Vex' });
  await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Cocked,\n"badly"' });
  await character.send('typeRolls', { rolls: [{ step, faces: [2] }] });
  await gm.api.review.setRoll({ characterId, step, faces: [6], target: 6, reason: 'For the story' });
  await makeMove(owner, campaignId, 'plain', { notation: '2d6' }, { label: 'Spot' });
  await server.db.roll.updateMany({ where: { campaignId }, data: { faces: '[1]', verdict: 'voided' } });

  const rows = await download(gm, campaignId);
  expect(rows).toMatchObject([
    { player: 'Owen', phase: 'play', dice: '2d6', title: expect.stringMatching(/^Spot/), check: 'ok' },
    { player: 'Gail', source: 'ruling', faces: '6', verdict: 'approved', reason: 'For the story', key: '' },
    { player: 'Owen', source: 'typed', faces: '2', verdict: 'overruled', key: '' },
    {
      source: 'server',
      faces: '4',
      modifier: '0',
      total: '4',
      verdict: 'rejected',
      reason: 'Cocked,\n"badly"',
      key,
      nonce,
      hash,
      at,
    },
  ]);
  expect(rows[3]).toMatchObject({ character: 'Vex', phase: 'creation', step, ledger: characterId, seq: '4' });
  await expectNoSecrets(server, rows);
});

it('says which faces of a roll in play were dropped', async () => {
  const { gm, owner, campaignId } = await makeScene(server, 'rolled');
  const { faces } = (await makeMove(owner, campaignId, 'plain', { notation: '4d6dl1' })).entries.at(-1);
  const [row] = await download(gm, campaignId);
  expect(row).toMatchObject({
    title: '4d6kh3',
    dice: '4d6',
    faces: faces.join(' '),
    dropped: `${Math.min(...faces)}`,
  });
});

it('takes the audit’s filters, and keeps from a player what the audit does', async () => {
  const scene = await makeScene(server, 'rolled');
  const { gm, owner, other, campaignId, characterId } = scene;
  await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Between us' });
  await makeCharacter(scene, other, 'rolled');
  const rejected = { verdict: 'rejected' };
  expect(await download(owner, campaignId, rejected)).toMatchObject([{ reason: 'Between us' }]);
  expect(await download(other, campaignId)).toMatchObject([{ player: 'Otto' }]);
  await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
  expect(await download(other, campaignId, rejected)).toMatchObject([{ player: 'Owen', reason: '' }]);
});

it('lets no user’s text become a formula', async () => {
  const { gm, owner, campaignId, character, characterId } = await makeScene(server, 'rolled');
  await server.db.user.update({ where: { id: owner.id }, data: { name: '@SUM(A1)' } });
  await character.send('write', { name: '=1+1' });
  await gm.api.review.rejectRoll({ characterId, target: 4, reason: '-2+3' });
  await makeMove(gm, campaignId, 'plain', { notation: 'd6' }, { label: '+1;=2' });
  const text = await (await request(gm, campaignId)).text();
  for (const cell of [`"'@SUM(A1)"`, `"'=1+1"`, `"'-2+3"`, `"'+1;=2`]) expect(text).toContain(cell);
});

it.each(['=1\n+1', ' =1', '\t1', '＝1', '＋1', '－1', '＠A1'])('marks %j as text in any download', (text) => {
  expect(csvLine([text, -1, undefined, 'a"b'])).toBe(`"'${text}",-1,,"a""b"`);
});

it('says which ledgers fail their check, and goes on', async () => {
  const scene = await makeScene(server, 'rolled');
  const { gm, other, campaignId, characterId } = scene;
  const cut = await makeCharacter(scene, other, 'rolled');
  await makeCharacter(scene, other, 'rolled');
  await tamper(server, characterId, 4, (json) => json.replace('"faces":[4]', '"faces":[6]'));
  await tamper(server, cut.characterId, 2, () => '{"cut');
  expect((await download(gm, campaignId)).map(({ check }) => check)).toEqual([
    'ok',
    'FAILED: its ledger cannot be read.',
    'FAILED at entry 4: Its hash does not match its contents.',
  ]);
});

it('goes on past a batch, but not for a member who has been removed meanwhile', async () => {
  const { owner, campaignId, character } = await makeScene(server);
  for (let count = 0; count < 201; count++) await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
  expect(new Set((await download(owner, campaignId)).map(({ hash }) => hash)).size).toBe(201);

  const records = rollRecords(server.db, await seatInCampaign(server.db, owner.id, campaignId), {});
  for (let count = 0; count < 200; count++) await records.next();
  await server.db.member.update({ where: { id: character.view.ownerId }, data: { leftAt: new Date() } });
  expect((await errorOf(records.next())).code).toBe('NOT_FOUND');
});

it('refuses strangers, outsiders and bad filters, and gives an empty campaign its header', async () => {
  const { gm, outsider, campaignId } = await makeScene(server);
  const answer = async (...given) => {
    const response = await request(...given);
    return `${response.status} ${await response.text()}`;
  };
  expect(await answer(null, campaignId)).toBe('401 Sign in first.');
  expect(await answer(outsider, campaignId)).toBe('404 There is no such campaign among your campaigns.');
  expect(await answer(gm, campaignId, { step: 'A B' })).toMatch(/^400 A step id is made of/);
  expect(await answer(gm, campaignId)).toMatch(
    /^200 "at","player",.*"hash","modifier","total","reading","dropped"\n$/,
  );
});
