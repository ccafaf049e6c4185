import { describe, expect, it } from 'vitest';
import { makeCampaign, makeUser } from './support/people';
import { testServer } from './support/server';

const server = testServer();
const CHANGED = 'changed elsewhere while you were editing';

describe('an edit of a character’s texts', () => {
  async function named() {
    const { owner, campaignId } = await makeCampaign(server);
    const { id: characterId } = await owner.api.character.start({ campaignId, attempt: 1 });
    const write = (fields) => owner.api.character.write({ characterId, ...fields });
    await write({ name: 'Vex', notes: 'A scar.' });
    return write;
  }

  it('leaves the other fields alone', async () => {
    const outcome = await (await named())({ pronouns: 'they', seen: { pronouns: '' } });
    expect(outcome).toMatchObject({ character: { name: 'Vex', pronouns: 'they', notes: 'A scar.' } });
    expect(outcome.stale).toBeUndefined();
  });

  it('saves nothing if one of its fields has changed since it was seen', async () => {
    const outcome = await (
      await named()
    )({ pronouns: 'they', notes: 'Mine.', seen: { pronouns: '', notes: '' } });
    expect(outcome).toMatchObject({
      stale: expect.stringContaining(CHANGED),
      character: { pronouns: '', notes: 'A scar.' },
    });
  });

  it('can be sent again', async () => {
    expect((await (await named())({ notes: 'A scar. ', seen: { notes: '' } })).stale).toBeUndefined();
  });

  it('is the only one saved, of several made at once from the same text', async () => {
    const write = await named();
    const outcomes = await Promise.all(
      ['A', 'B', 'C'].map((notes) => write({ notes, seen: { notes: 'A scar.' } })),
    );
    expect(outcomes.filter(({ stale }) => !stale)).toHaveLength(1);
  });
});

describe('an edit of a campaign', () => {
  it.each([
    [{ briefing: 'Theirs.' }, { briefing: 'Mine.' }, { briefing: '' }],
    [{ policy: { maxAttempts: 2 } }, { policy: { maxAttempts: 3 } }, { 'policy.maxAttempts': null }],
    [
      { houseRules: { 'heroic-skills': 10 } },
      { houseRules: { 'heroic-skills': 0 } },
      { 'houseRules.heroic-skills': 0 },
    ],
  ])('is refused once another GM has saved %j', async (theirs, mine, seen) => {
    const { gm, campaignId } = await makeCampaign(server);
    await gm.api.campaign.update({ campaignId, ...theirs });
    await expect(gm.api.campaign.update({ campaignId, ...mine, seen })).rejects.toThrow(CHANGED);
    expect(await gm.api.campaign.get({ campaignId })).toMatchObject(theirs);
  });
});

it('an account is not renamed from a name that it no longer has', async () => {
  const { api } = await makeUser(server, 'Ada');
  await api.account.rename({ name: 'Ada L.', seen: { name: 'Ada' } });
  await expect(api.account.rename({ name: 'Ada', seen: { name: 'Ada' } })).rejects.toThrow(CHANGED);
});

describe('an order that is sent again', () => {
  const details = { name: 'Rim', system: 'hardnova', policy: { mulligans: 1 }, order: 'one' };
  const thrice = (call) => Promise.all([call(), call(), call()]);

  it('makes one campaign for each account', async () => {
    const [gail, una] = [await makeUser(server), await makeUser(server)];
    const made = await thrice(() => gail.api.campaign.create(details));
    expect((await gail.api.campaign.list()).map(({ id }) => [id, id, id])).toEqual([
      made.map(({ id }) => id),
    ]);
    expect((await una.api.campaign.create(details)).id).not.toBe(made[0].id);
  });

  it('does not pass a campaign off as having details that came later', async () => {
    const { api } = await makeUser(server);
    await api.campaign.create(details);
    await expect(api.campaign.create({ ...details, briefing: 'New.' })).rejects.toThrow(
      'did create a campaign',
    );
    expect(await api.campaign.list()).toHaveLength(1);
  });

  it('makes one invite link, and never brings back one that was revoked', async () => {
    const { gm, campaignId } = await makeCampaign(server);
    const create = () => gm.api.invite.create({ campaignId, hours: 1, order: 'one' });
    const [{ token }] = await thrice(create);
    expect((await gm.api.invite.get({ campaignId })).links).toHaveLength(2);
    await gm.api.invite.revoke({ campaignId, token });
    expect((await create()).token).not.toBe(token);
  });

  it('makes one group of extras', async () => {
    const { gm, campaignId } = await makeCampaign(server, { system: 'micronauts' });
    const [{ id: rank }] = (await gm.api.extras.list({ campaignId })).ranks;
    await thrice(() => gm.api.extras.add({ campaignId, name: 'Guards', rank, number: 3, order: 'one' }));
    expect((await gm.api.extras.list({ campaignId })).groups).toHaveLength(1);
  });
});
