import { randomBytes, randomUUID } from 'node:crypto';

/** An account, with `api` to call as it. Hashing is slow by design, so no password fits its hash. */
export async function makeUser(server, name = 'Someone') {
  const passwordHash = `scrypt$32768$8$3$00$${randomBytes(32).toString('hex')}`;
  const { id } = await server.db.user.create({ data: { name, login: randomUUID(), passwordHash } });
  const user = { id, name };
  return {
    ...user,
    user,
    server,
    get api() {
      return server.caller(user);
    },
  };
}

/** A campaign with its GM and two players, and an outsider who runs a campaign of their own. */
export async function makeCampaign(server, details = {}) {
  const [gm, owner, other, outsider] = await Promise.all(
    ['Gail', 'Owen', 'Otto', 'Una'].map((name) => makeUser(server, name)),
  );
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'hardnova', ...details });
  const token = (await gm.api.invite.get({ campaignId })).path.split('/').at(-1);
  for (const player of [owner, other]) await player.api.invite.accept({ token });
  await outsider.api.campaign.create({ name: 'Elsewhere', system: 'hardnova' });
  return { campaignId, token, gm, owner, other, outsider };
}
