import { expect, it } from 'vitest';
import { skillsOnOffer } from '@/lib/views/skills-on-offer';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';
import { openPage } from './support';

const server = testServer();

async function openTable(system) {
  const scene = await makeCampaign(server, { system, policy: { openTable: true } });
  const skills = () => scene.other.api.crew.skills({ campaignId: scene.campaignId });
  const held = async () => (await skills()).filter(({ held }) => held).map(({ id }) => id);
  return { ...scene, skills, held };
}

it('counts a skill from when any player takes it until they give it up, and never a GM’s', async () => {
  const { gm, owner, other, campaignId, held } = await openTable('novarion');
  const lives = [];
  for (const person of [owner, other, gm]) {
    const life = await (await Playing.start(person, campaignId)).playTo('inherent-focus');
    // Die Hard brings no skill.
    lives.push(await (await life.answer('die-hard')).playTo('hobby'));
  }
  expect(await held()).toEqual([]);
  for (const [place, hobby] of ['pilot', 'heal', 'sneak'].entries()) await lives[place].answer(hobby);
  expect(await held()).toEqual(['heal', 'pilot']);
  await lives[0].send('undo', { target: lives[0].view.undo.seq });
  expect(await held()).toEqual(['heal']);
  await lives[1].send('abandon');
  expect(await held()).toEqual([]);
});

it('is read again by a page only when a life gains or loses a skill', async () => {
  const { owner, other, campaignId } = await openTable('novarion');
  const life = await Playing.start(owner, campaignId);
  const page = await openPage(other, campaignId, undefined, { skills: true });
  const readsAfter = async (happening) => (await happening, await page.crew(), page.calls.splice(0));
  expect(await readsAfter(life.playTo('inherent-focus'))).toEqual([]);
  await readsAfter((await life.answer('die-hard')).playTo('hobby'));
  expect(await readsAfter(life.answer('pilot'))).toEqual(['crew.skills']);
  expect(await readsAfter(life.send('abandon'))).toEqual(['crew.skills']);
});

it.each([
  ['hardnova', 'training'],
  ['universe', 'skills'],
  ['novarion', 'hobby'],
])('knows the skills among the offers of %s at %s', async (system, step) => {
  const { owner, campaignId, skills } = await openTable(system);
  const { turn } = (await (await Playing.start(owner, campaignId)).playTo(step)).view;
  const offers = turn.question.options ?? turn.question.rows;
  // Universe's environs and gravities are levels of their own, and not in its list of skills.
  const expected = offers.filter(({ id }) => !/^(environ\.|gravity\.|urban$)/.test(id));
  const found = [...skillsOnOffer(turn, await skills())];
  expect(found.length).toBeGreaterThan(1);
  expect(found.map(([id, { name }]) => [id, name])).toEqual(expected.map(({ id, label }) => [id, label]));
});

it('does not take a class for the skill of the same name', async () => {
  const { owner, campaignId, skills } = await openTable('novarion');
  const { turn } = (await (await Playing.start(owner, campaignId)).playTo('class')).view;
  for (const list of [turn.question.options, await skills()])
    expect(list.map(({ id }) => id)).toContain('sunblade');
  expect(skillsOnOffer(turn, await skills()).size).toBe(0);
});

it('has no list for a game without skills', async () => {
  const { owner, campaignId, skills } = await openTable('micronauts');
  await Playing.start(owner, campaignId);
  expect(await skills()).toEqual([]);
});
