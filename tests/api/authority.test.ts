import { afterEach, describe, expect, it, vi } from 'vitest';
import { errorOf } from './support/checks';
import { afterAuthorising, beforeCommitting, callPath, MUTATIONS, stageCall } from './support/interleave';
import { makeScene } from './support/play';
import { memberInput, promote, seatOf } from './support/seats';
import { testServer } from './support/server';

const server = testServer();

// Every row of the database is compared, so it is kept small.
afterEach(async () => {
  vi.restoreAllMocks();
  await server.db.campaign.deleteMany();
  await server.db.user.deleteMany();
});

/** The error of a call that the rival overtakes. The call must store nothing. */
async function overtaken(call, rival, interleave = afterAuthorising) {
  let left;
  interleave(server, async () => {
    await rival();
    left = await server.contents();
  });
  const error = await errorOf(call());
  expect(await server.contents()).toEqual(left);
  return error;
}

const handOver = async ({ gm, other, campaignId, characterId }) =>
  gm.api.review.handOver({ characterId, to: await seatOf(other, campaignId) });

/** Makes `other` the campaign's owner, and so `gm` a co-GM. */
const succeed = async ({ gm, other, campaignId }) =>
  gm.api.campaign.handOver({ campaignId, to: await seatOf(other, campaignId) });

async function remove(scene, person) {
  const input = await memberInput(scene, person);
  await succeed(scene);
  await scene.other.api.member.remove(input);
}

async function demote(scene) {
  await succeed(scene);
  await scene.other.api.member.setRole({ ...(await memberInput(scene, scene.gm)), role: 'player' });
}

const archive = ({ gm, campaignId }) => gm.api.campaign.archive({ campaignId, archived: true });

const IN_AN_ARCHIVE = /^(campaign\.(archive|handOver|delete)|member\.|invite\.revoke|share\.revoke)/;

describe.each(MUTATIONS)('%s, once authorised,', (path, { allowed }) => {
  const role = allowed.includes('owner') ? 'owner' : 'gm';

  async function refusalAfter(rival) {
    const { scene, call } = await stageCall(server, path, role);
    return overtaken(call, () => rival(scene, scene[role]));
  }

  it('is refused if its sender has been removed', async () => {
    expect((await refusalAfter(remove)).code).toBe('NOT_FOUND');
  });

  if (role === 'gm')
    it('is refused if its sender is a GM no longer', async () => {
      expect((await refusalAfter(demote)).code).toBe('FORBIDDEN');
    });

  if (!IN_AN_ARCHIVE.test(path))
    it('is refused if the campaign has been archived', async () => {
      expect((await refusalAfter(archive)).message).toMatch(/is archived/);
    });

  if (role === 'owner' && !allowed.includes('other'))
    it('is refused if the character has been handed over', async () => {
      expect((await refusalAfter(handOver)).code).toBe('FORBIDDEN');
    });
});

describe.each([
  ['authorised', afterAuthorising],
  ['decided', beforeCommitting],
])('a command that has been %s', (_, interleave) => {
  const abandon = ({ owner, characterId }) => owner.api.character.abandon({ characterId });

  it.each([
    ['a hand-over', handOver, 'FORBIDDEN'],
    ['leaving', ({ owner, campaignId }) => owner.api.member.leave({ campaignId }), 'NOT_FOUND'],
    ['a deletion', ({ gm, campaignId }) => gm.api.campaign.delete({ campaignId, name: 'Rim' }), 'NOT_FOUND'],
  ])('is not stored after %s', async (_, rival, code) => {
    const scene = await makeScene(server, 'child');
    const error = await overtaken(
      () => abandon(scene),
      () => rival(scene),
      interleave,
    );
    expect(error.code).toBe(code);
  });

  it.each([
    ['typeRolls', { typedDice: true }, { typedDice: false }, /physical dice/],
    ['mulligan', { mulligans: 1 }, { mulligans: 0 }, /no mulligans/],
    ['roll', {}, { mode: 'each-roll' }, /approves each roll/],
  ])('obeys a new policy: %s', async (command, first, policy, sentence) => {
    const { gm, owner, campaignId, character } = await makeScene(server, 'rolled', { policy: first });
    const input = {
      typeRolls: { ...character.rollInput(), rolls: [{ step: 'early-education/1', faces: [3] }] },
      mulligan: character.verdictInput('roll'),
      roll: character.rollInput(),
    }[command];
    const error = await overtaken(
      () => owner.api.character[command](input),
      () => gm.api.campaign.update({ campaignId, policy }),
      interleave,
    );
    expect(error.message).toMatch(sentence);
  });

  it('is not approved on a trust that has been withdrawn', async () => {
    const { gm, campaignId, character } = await makeScene(server, 'complete', { policy: { mode: 'trust' } });
    interleave(server, () => gm.api.campaign.update({ campaignId, policy: { mode: 'afterwards' } }));
    expect((await character.send('submit')).view.status).toBe('submitted');
  });

  it('is stored once if its sender still may send it', async () => {
    const scene = await makeScene(server, 'child');
    interleave(server, () => promote(scene, scene.owner));
    await scene.character.roll();
    expect(scene.character.ofKind('roll')).toHaveLength(1);
  });
});

it('judges a command again that has lost a race to another', async () => {
  const scene = await makeScene(server, 'child');
  const { owner, character, characterId } = scene;
  beforeCommitting(server, async () => {
    await character.roll();
    beforeCommitting(server, () => handOver(scene));
  });
  expect((await errorOf(owner.api.character.abandon({ characterId }))).code).toBe('FORBIDDEN');
  const { ledger } = await scene.other.api.character.get({ characterId });
  expect(ledger.slice(-2).map(({ kind }) => kind)).toEqual(['roll', 'hand-over']);
});

it('does not show the character to a late command from someone who has just lost it', async () => {
  const scene = await makeScene(server, 'child');
  const input = scene.character.rollInput();
  await scene.character.send('roll', input);
  const late = () => callPath(scene.owner, 'character.roll', input);
  expect((await overtaken(late, () => handOver(scene))).code).toBe('FORBIDDEN');
});
