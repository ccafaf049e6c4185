import { expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { textOf } from '../../language/support';
import { refusalOf } from '../support/checks';
import { change, tracksOf } from '../support/condition';
import { makeMove } from '../support/moves';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

/** `wanted` are values for the GM to set. */
async function approvedIn(details, wanted = {}) {
  const campaign = await makeCampaign(server, details);
  const { gm, owner, campaignId } = campaign;
  const character = await Playing.start(owner, campaignId);
  const { characterId } = character;
  await (await character.playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  const file = () => gm.api.character.file({ characterId });
  for (const [id, value] of Object.entries(wanted))
    if ((await file()).values[id] !== value)
      await gm.api.review.adjust({ characterId, id, value, reason: 'Set' });
  return { ...campaign, character, characterId, file };
}

const CEPHEUS = { system: 'cepheus', houseRules: { mishaps: true, 'max-terms': 1, 'max-tech-level': 5 } };

it('Cepheus’s training opens a phase, which is approved and verifies', async () => {
  const { gm, character, characterId, file } = await approvedIn(CEPHEUS, { 'skill.admin': 2 });
  const levels = Object.entries((await file()).values).filter(([id]) => id.startsWith('skill.'));
  const weeks = levels.reduce((sum, [, level]) => sum + level, 0) + 3;
  const give = (amount) => gm.api.review.award({ characterId, award: 'training', amount, reason: 'Jump' });

  expect((await give(1)).character.phase).toBeFalsy();
  await give(weeks);
  await (await character.reload()).answer('admin');
  await character.send('submit');
  expect((await file()).values).toMatchObject({ 'skill.admin': 2, 'weeks-saved': 1 });
  await gm.api.review.approve(character.verdictInput('submit'));

  const grown = await file();
  expect(grown.values).toMatchObject({ 'skill.admin': 3, 'weeks-saved': 1 });
  expect(verify(grown, SYSTEMS).result).toBe('verified');
});

it('a Cepheus character shops under its house rules, shares, attacks and is wounded', async () => {
  const scene = await approvedIn(CEPHEUS, { cash: 1000, 'characteristic.end': 9 });
  const { gm, owner, campaignId, characterId, file } = scene;
  const buy = (ware) => change(owner, scene, 'buy', { basket: [`${ware}*1`] });
  expect(await refusalOf(server, () => buy('auto-rifle'))).toMatch(/tech level/i);
  await buy('revolver');
  const attack = await makeMove(
    owner,
    campaignId,
    'roll/attack',
    { weapon: 'revolver' },
    { actorId: characterId },
  );
  expect(attack.title).toBe('Attack: Revolver');

  await change(owner, scene, 'give', { thing: 'item/revolver', amount: 1, to: 'party' });
  await change(gm, { campaignId }, 'find', { basket: ['cloth*1'] });
  const { things } = await owner.api.condition.stash({ campaignId });
  expect(Object.fromEntries(things.map(({ name, load }) => [name, load]))).toEqual({
    Revolver: 0.9,
    Cloth: 2,
  });
  await change(owner, scene, 'take', { thing: 'item/cloth', amount: 1 });
  const hit = await change(owner, scene, 'change/take-a-hit', { damage: 13, wearing: 'cloth' });
  expect((await tracksOf(owner, scene)).Endurance).toBe(5);
  expect(verify(await file(), SYSTEMS).result).toBe('verified');
  await owner.api.condition.undo({ campaignId, playId: hit.id });
  expect((await tracksOf(owner, scene)).Endurance).toBe(9);
  expect((await owner.api.condition.gear({ characterId })).money.amount).toBe(850);
});

it('a fault that publishing could not find is told with its line, and the ledger stays sound', async () => {
  const game = textOf(`traits: { Luck: 3 }
chapters: { Life: [+1 Luck] }
play:
  tracks: { Ammo: 6 / Luck }
  rolls: { Try: { dice: d6, plus: 6 / Luck } }
awards:
  Boon: [{ set: { Luck: 6 / Luck } }]
`);
  const scene = await approvedIn({ system: 'custom', game }, { luck: 0 });
  const { gm, owner, campaignId, character, characterId, file } = scene;
  const fault = (line) => `Line ${line}: This divides by 0.`;

  expect((await owner.api.condition.get({ characterId })).states).toMatchObject([{ note: fault(8) }]);
  const preview = await owner.api.play.preview({ campaignId, actorId: characterId, move: 'roll/try' });
  expect(preview.problem).toBe(fault(9));
  await gm.api.review.award({ characterId, award: 'boon', reason: 'Luck' });
  expect(JSON.stringify((await character.reload()).view)).toContain(fault(11));
  expect(verify(await file(), SYSTEMS).result).toBe('verified');

  await gm.api.review.removeAward({ ...character.verdictInput('award'), reason: 'Broken' });
  expect((await character.reload()).view.phase).toBeFalsy();
});
