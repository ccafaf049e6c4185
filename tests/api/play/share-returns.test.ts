import { expect, it } from 'vitest';
import { rollFaces } from '@/lib/dice/roll';
import { broughtIn, elsewhere } from '../support/carry';
import { makeMove, moveInput } from '../support/moves';
import { makeCampaign } from '../support/people';
import { newNonce, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

/** One term of Far Trading, whose benefit is a Far Trader Share of 500 credits. */
async function makeHolder({ campaignId, gm, owner }) {
  const character = await Playing.start(owner, campaignId);
  await character.answer('freemoor');
  await (await character.playTo('term/1/career/1')).answer('merchant');
  const { characterId } = character;
  await gm.api.review.setRoll({ characterId, step: 'term/1/entry/1', faces: [6, 6], reason: 'Welcome' });
  await (await character.reload()).answer('decline');
  await (await character.playTo('term/1/benefit')).rollShowing(3);
  await (await character.playTo('term/1/next')).answer('leave');
  await (await character.playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  return character;
}

it('keeps a share’s principal right through new months, their returns and rejections', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { campaignId, gm, owner, other } = scene;
  const character = await makeHolder(scene);
  const actorId = character.characterId;

  /** Reads the key, as only a host can, to find a nonce that gives these faces. */
  async function rollReturns(...faces) {
    const input = await moveInput(owner, campaignId, 'share-returns', {}, { actorId });
    const { id } = await owner.api.play.ledger({ campaignId });
    const { secretKey } = await server.db.ledger.findUnique({ where: { id } });
    while (rollFaces(secretKey, input.nonce, input.move, [20, 10]).join() !== faces.join())
      input.nonce = newNonce();
    return (await owner.api.play.make(input)).play;
  }
  async function expectShare(value, note, due) {
    const find = (sections) =>
      sections.flatMap(({ items }) => items).find(({ id }) => id === 'far-trader-share.1');
    const onSheet = find((await character.reload()).view.sheet.sections);
    const inParty = find((await other.api.campaign.party({ campaignId })).sections);
    for (const item of [onSheet, inParty]) expect([item.value, item.note]).toEqual([value, note]);
    expect((await owner.api.play.actors({ campaignId }))[0].due).toEqual(due ? ['Share returns'] : []);
  }
  const reject = ({ id }) => gm.api.play.reject({ campaignId, playId: id, reason: 'Too soon' });

  await expect(rollReturns(1, 1)).rejects.toThrow('until the GM calls a new month');
  await expect(makeMove(owner, campaignId, 'new-month')).rejects.toThrow('for the GM alone');
  await makeMove(gm, campaignId, 'new-month');
  await expectShare('500 credits', undefined, true);

  const loss = await rollReturns(1, 10);
  await expectShare('455 credits', 'down from 500 credits', false);
  await reject(loss);
  await expectShare('500 credits', undefined, true);

  await rollReturns(2, 7);
  const second = await makeMove(gm, campaignId, 'new-month');
  const cash = async () => (await owner.api.condition.gear({ characterId: actorId })).money.amount;
  const before = await cash();
  expect((await rollReturns(20, 4)).result).toBe('Paid 76 credits');
  expect(await cash()).toBe(before + 76);
  await reject(second);
  expect(await cash()).toBe(before + 76);
  await makeMove(gm, campaignId, 'new-month');
  await expectShare('475 credits', 'down from 500 credits, has paid 76 credits', false);
});

it('tells the GM of the months that a character is brought in with', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { owner } = scene;
  const file = await owner.api.character.file({ characterId: (await makeHolder(scene)).characterId });
  const { campaignId, gm } = await elsewhere(scene, owner, { system: 'novarion' });
  const condition = { totals: { 'months-owed': 900 } };
  const { characterId } = await broughtIn({ owner, campaignId }, { ...file, condition });
  expect((await gm.api.carry.report({ characterId })).condition.lines).toEqual([
    expect.stringMatching(/^Due: Share returns\..* 900 months to roll/),
  ]);
});
