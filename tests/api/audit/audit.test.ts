import { expect, it } from 'vitest';
import { errorOf, refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';
import { tamper } from '../support/tamper';

const server = testServer();

const d6 = (person, campaignId) => makeMove(person, campaignId, 'plain', { notation: 'd6' });

/** Oldest first: Owen's rejected roll and its reroll, Otto's roll, and Otto's roll in play. */
async function table(details) {
  const scene = await makeScene(server, 'rolled', details);
  const { character, characterId, gm, other, campaignId } = scene;
  await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' });
  await (await character.reload()).roll();
  const ottos = await makeCharacter(scene, other, 'rolled');
  const play = await d6(other, campaignId);
  const names = { [characterId]: 'owen', [ottos.characterId]: 'otto', [play.ledgerId]: 'play' };
  const found = async (person, filter) =>
    (await person.api.audit.rolls({ campaignId, ...filter })).items.map(
      ({ ledgerId, seq }) => `${names[ledgerId]} ${seq}`,
    );
  return { ...scene, ottos, play, found };
}

it('lists a campaign’s rolls newest first, by player, character, step and verdict', async () => {
  const { gm, characterId, ottos, found } = await table();
  const player = ottos.view.ownerId;
  expect(await found(gm)).toEqual(['play 2', 'otto 4', 'owen 6', 'owen 4']);
  expect(await found(gm, { player })).toEqual(['play 2', 'otto 4']);
  expect(await found(gm, { character: characterId })).toEqual(['owen 6', 'owen 4']);
  expect(await found(gm, { step: 'early-education/count' })).toEqual(['otto 4', 'owen 6', 'owen 4']);
  expect(await found(gm, { verdict: 'rejected' })).toEqual(['owen 4']);
  expect(await found(gm, { player, verdict: 'waiting' })).toEqual(['otto 4']);
  expect(await found(gm, { player, character: characterId })).toEqual([]);
});

it('shows a player their own characters’ rolls and all rolls in play, until sheets are open', async () => {
  const { gm, owner, campaignId, characterId, ottos, found } = await table();
  const ottosRoll = { campaignId, ledgerId: ottos.characterId, seq: 4 };
  expect(await found(owner)).toEqual(['play 2', 'owen 6', 'owen 4']);
  expect(await found(owner, { player: ottos.view.ownerId })).toEqual(['play 2']);
  expect(await found(owner, { character: ottos.characterId })).toEqual([]);
  expect((await errorOf(owner.api.audit.roll(ottosRoll))).code).toBe('NOT_FOUND');
  expect(await owner.api.audit.choices({ campaignId })).toMatchObject({
    characters: [{ id: characterId }],
    steps: ['early-education/count'],
    stepNames: { 'early-education/count': 'Early Education: number of rolls' },
  });

  await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
  expect(await found(owner)).toEqual(await found(gm));
  expect(await owner.api.audit.roll(ottosRoll)).toMatchObject({ seq: 4, inPlay: false });
});

it('shows a character’s rolls to whoever plays it now', async () => {
  const { gm, owner, other, characterId, ottos, found } = await table();
  await gm.api.review.handOver({ characterId, to: ottos.view.ownerId });
  expect(await found(owner)).toEqual(['play 2']);
  expect(await found(owner, { character: characterId })).toEqual([]);
  expect(await found(other)).toEqual(['play 2', 'otto 4', 'owen 6', 'owen 4']);
});

it('finds nothing of another campaign, whatever the filter names', async () => {
  const { gm, campaignId } = await makeScene(server);
  const { characterId, character } = await makeScene(server, 'rolled');
  for (const filter of [{}, { character: characterId }, { player: character.view.ownerId }])
    expect((await gm.api.audit.rolls({ campaignId, ...filter })).items).toEqual([]);
  const error = await errorOf(gm.api.audit.roll({ campaignId, ledgerId: characterId, seq: 4 }));
  expect(error.code).toBe('NOT_FOUND');
});

it('pages without repeating or skipping a roll, though new ones land between pages', async () => {
  const { gm, campaignId } = await makeScene(server);
  const made = [];
  for (let count = 0; count < 23; count++) made.unshift((await d6(gm, campaignId)).id);
  const first = await gm.api.audit.rolls({ campaignId });
  await d6(gm, campaignId);
  const second = await gm.api.audit.rolls({ campaignId, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ play }) => play.id)).toEqual(made);
  expect([second.items.length, second.nextCursor]).toEqual([3, undefined]);
});

it.each([['{"cut'], ['null'], ['{}']])(
  'still lists the others when a roll in play becomes %s',
  async (json) => {
    const { gm, owner, campaignId } = await makeScene(server);
    const [sound, damaged] = [await d6(gm, campaignId), await d6(owner, campaignId)];
    await tamper(server, damaged.ledgerId, 2, () => json);
    expect((await gm.api.audit.rolls({ campaignId })).items).toMatchObject([
      { ledgerId: damaged.ledgerId, inPlay: true, play: undefined },
      { play: { id: sound.id } },
    ]);
  },
);

it('names the verdicts when given another', async () => {
  const { gm, campaignId } = await makeScene(server);
  expect(await refusalOf(server, () => gm.api.audit.rolls({ campaignId, verdict: 'lucky' }))).toMatch(
    /^A verdict is waiting, approved, .* or voided\.$/,
  );
});
