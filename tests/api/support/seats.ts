import { errorOf } from './checks';

export const seatOf = async ({ api }, campaignId) => (await api.campaign.get({ campaignId })).me.id;

/** The input that names a person's seat. */
export const memberInput = async ({ campaignId }, person) => ({
  campaignId,
  memberId: await seatOf(person, campaignId),
});

export const otherMember = (scene) => memberInput(scene, scene.other);

export const promote = async (scene, person) =>
  scene.gm.api.member.setRole({ ...(await memberInput(scene, person)), role: 'gm' });

export const codeOf = async (call) => (await errorOf(call)).code;

/** What a person's live stream is sent while something happens. */
export async function heardBy({ id, server }, happen) {
  const heard = [];
  const hear = (change) => heard.push(change);
  server.runtime.live.on(id, hear);
  await happen();
  server.runtime.live.off(id, hear);
  return heard;
}
