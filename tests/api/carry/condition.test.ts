import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { accountExport } from '@/server/features/account/export';
import { accept, broughtIn, elsewhere, releasedFile } from '../support/carry';
import { errorOf } from '../support/checks';
import { change, tracksOf } from '../support/condition';
import { makeCampaign } from '../support/people';
import { makeCharacter } from '../support/play';
import { seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const withCondition = (condition, system = 'hardnova') => ({ ...releasedFile(system), condition });

it('brings wounds along, shows them to the GM first, and from then on keeps the two apart', async () => {
  const scene = await makeCampaign(server);
  const { owner, gm, campaignId } = scene;
  const table = await elsewhere(scene, owner);
  const original = await makeCharacter(table, owner, 'approved');
  const there = { ...table, characterId: original.characterId };
  await change(table.gm, table, 'add-counter', {}, 'Doom');
  const [, injury, doom] = (await owner.api.condition.get(there)).tracks;
  await change(owner, there, 'raise', { track: injury.id, amount: 2 });
  await change(owner, there, 'raise', { track: doom.id });

  const copy = await broughtIn(scene, original);
  const here = { campaignId, characterId: copy.characterId };
  expect((await gm.api.carry.report(here)).condition.lines).toContain('Injury: 0 → 2');
  expect(await tracksOf(gm, here)).toEqual({ Fatigue: 0, Injury: 2 });
  expect(await owner.api.condition.get(here)).toMatchObject({ changeable: false, moves: [] });
  await expect(change(owner, here, 'lower', { track: injury.id })).rejects.toThrow(/approved/);
  await accept(scene, copy);
  expect(await tracksOf(owner, here)).toEqual({ Fatigue: 0, Injury: 2 });
  expect((await owner.api.character.file(here)).condition.totals).toEqual({ [injury.id]: 2 });
  expect((await gm.api.condition.log({ campaignId })).items).toEqual([]);

  await change(owner, here, 'lower', { track: injury.id });
  expect(await tracksOf(owner, here)).toEqual({ Fatigue: 0, Injury: 1 });
  expect(await tracksOf(owner, there)).toEqual({ Fatigue: 0, Injury: 2, Doom: 1 });
  expect((await gm.api.carry.report(here)).condition.lines).toContain('Injury: 0 → 2');
});

it('gives a name an id of its own, and keeps it in its player’s data until their account goes', async () => {
  const scene = await makeCampaign(server);
  const { owner, gm, campaignId } = scene;
  await change(gm, scene, 'add-counter', {}, 'Doom');
  const { nameId } = await server.db.play.findFirst({ where: { campaignId } });
  const copy = await broughtIn(
    scene,
    withCondition({ totals: { [`keepsake/${nameId}`]: 1 }, names: { [nameId]: 'Zorblat' } }),
  );
  await accept(scene, copy);
  const here = { characterId: copy.characterId };
  const { totals, names } = (await owner.api.character.file(here)).condition;
  const [[id, name]] = Object.entries(names);
  expect([name, totals]).toEqual(['Zorblat', { [`keepsake/${id}`]: 1 }]);
  expect(await tracksOf(owner, here)).toHaveProperty('Doom');

  let data = '';
  for await (const piece of accountExport(server.db, owner.id)) data += piece;
  expect(data).toContain('Zorblat');
  await server.db.user.update({ where: { id: owner.id }, data: { login: null } });
  await owner.api.account.delete({ confirmation: owner.name });
  expect(JSON.stringify(await server.snapshot())).not.toContain('Zorblat');
});

it('brings cash and a thing of its own, whose name lasts when its first campaign is gone', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { owner, gm } = scene;
  const first = await accept(scene, await broughtIn(scene, releasedFile('novarion')));
  const there = { campaignId: scene.campaignId, characterId: first.characterId };
  await change(owner, there, 'add-thing', { amount: 2, load: 1 }, 'Brass idol');
  await change(owner, there, 'gain', { thing: 'cash', amount: 70 });

  const table = await elsewhere(scene, owner, { system: 'novarion' });
  const copy = await broughtIn({ ...table, owner }, first);
  expect(JSON.stringify(copy.view.sheet)).toContain('Brass idol ×2');
  await accept(table, copy);
  const here = { campaignId: table.campaignId, characterId: copy.characterId };
  expect(copy.view.sheet).toEqual((await first.reload()).view.sheet);
  expect(JSON.stringify(copy.view.sheet)).toContain('Brass idol ×2');
  expect((await table.gm.api.carry.report(here)).condition.lines.join()).toContain('Brass idol ×2');

  await gm.api.campaign.delete({ campaignId: scene.campaignId, name: 'Rim' });
  const { totals } = (await owner.api.character.file(here)).condition;
  expect(totals.cash).toBe(70);
  const thing = Object.keys(totals).find((id) => id.startsWith('own/'));
  expect((await change(owner, here, 'drop', { thing })).result).toBe('Brass idol');
});

it('reports a changed count, and a track that the sheet has too, in one line each', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { values } = releasedFile('novarion');
  const [id, count] = Object.entries(values).find(([id, count]) => id.startsWith('item.') && count > 1);
  const totals = { [id.replace('.', '/')]: -1, strain: 1 };
  const { characterId } = await broughtIn(scene, withCondition({ totals }, 'novarion'));
  const { lines } = (await scene.gm.api.carry.report({ characterId })).condition;
  const strain = values['strain.permanent'];
  expect(lines.filter((line) => line.includes('×'))).toEqual([
    expect.stringMatching(`: ×${count}.* → ×${count - 1}`),
  ]);
  expect(lines.filter((line) => line.includes('Strain'))).toEqual([
    `System Strain: ${strain} → ${strain + 1}`,
  ]);
});

async function erase(person) {
  await server.db.user.update({ where: { id: person.id }, data: { login: null } });
  await person.api.account.delete({ confirmation: person.name });
}

it.each([
  ['campaign', (character) => character],
  ['file', ({ player, characterId }) => player.api.character.file({ characterId })],
])('erases a name with its author from another player’s copies, brought from a %s', async (_, sourceOf) => {
  const scene = await makeCampaign(server);
  const { owner, other, gm, campaignId } = scene;
  const [giver, first] = [
    await makeCharacter(scene, other, 'approved'),
    await makeCharacter(scene, owner, 'approved'),
  ];
  const at = ({ characterId }) => ({ campaignId, characterId });
  await change(other, at(giver), 'add-thing', {}, 'Quuxite');
  const { id: thing } = (await other.api.condition.gear(at(giver))).things.at(-1);
  await change(other, at(giver), 'give', { thing, to: first.characterId });
  await change(owner, at(first), 'add-thing', {}, 'Brass idol');
  let copy = first;
  for (let moves = 0; moves < 2; moves++) {
    const table = await elsewhere(scene, owner);
    copy = await accept(table, await broughtIn({ ...table, owner }, await sourceOf(copy)));
  }
  await gm.api.campaign.delete({ campaignId, name: 'Rim' });

  expect(JSON.parse(await text(accountExport(server.db, other.id))).broughtNames).toEqual(['Quuxite']);
  await erase(other);
  expect(JSON.stringify(await server.snapshot())).not.toMatch(new RegExp(`Quuxite|${other.id}`));
  const { things } = await owner.api.condition.gear({ characterId: copy.characterId });
  expect(things.map(({ name }) => name)).toEqual(expect.arrayContaining(['Unnamed', 'Brass idol']));
});

it('erases the names in a file with whoever brought it, though the character has been handed on', async () => {
  const scene = await makeCampaign(server);
  const { owner, other, gm, campaignId } = scene;
  const id = `@${'a'.repeat(20)}`;
  const file = withCondition({ totals: { [`own/${id}/0`]: 1 }, names: { [id]: 'Frobnitz' } });
  const { characterId } = await accept(scene, await broughtIn(scene, file));
  await gm.api.review.handOver({ characterId, to: await seatOf(other, campaignId) });
  await erase(other);
  expect(JSON.stringify(await server.snapshot())).toContain('Frobnitz');
  await erase(owner);
  expect(JSON.stringify(await server.snapshot())).not.toContain('Frobnitz');
});

it('refuses a condition that could not be stored', async () => {
  const scene = await makeCampaign(server);
  const many = Object.fromEntries(Array.from({ length: 1_001 }, (_, n) => [`t${n}`, 1]));
  for (const [totals, words] of [
    [{ a: 1.5 }, 'whole number'],
    [{ a: -1_000_000_001 }, 'at most 1,000,000,000'],
    [{ 'a\0': 1 }, 'not valid'],
    [{ 'kept?name=a%0Ab': 1 }, 'not valid'],
    [many, 'at most 1,000 totals'],
  ])
    expect((await errorOf(broughtIn(scene, withCondition({ totals })))).message).toContain(words);
  delete many.t0;
  expect((await broughtIn(scene, withCondition({ totals: many }))).view.status).toBe('submitted');
});
