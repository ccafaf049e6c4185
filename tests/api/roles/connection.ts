import {
  benefitInput,
  connect,
  CONNECTING,
  offer,
  offerInput,
  partnerIn,
  sideOf,
  takeBenefit,
} from '../support/connections';
import { campaign, MEMBERS, OWNER, VIEWERS } from '../support/roles';

const row = (allowed, input, stage = 'child') => ({ allowed, stage, details: CONNECTING, input });

const connected = async (scene) => sideOf(scene, await connect(scene.character, await partnerIn(scene)));

async function offered(scene) {
  const partner = await (await partnerIn(scene)).answer('human');
  return sideOf(scene, await offer(partner, scene.character));
}

async function declined(scene) {
  const partner = await partnerIn(scene);
  const id = await offer(scene.character, partner);
  await scene.other.api.connection.decline(sideOf(partner, id));
  return sideOf(scene, id);
}

async function earned(scene) {
  await takeBenefit(scene.character, (await connected(scene)).connectionId);
  return scene.character.verdictInput('benefit');
}

export const ROWS = {
  'connection.partners': { ...row(MEMBERS, campaign), closed: [] },
  'connection.web': row(MEMBERS, campaign),
  'connection.offer': {
    ...row(OWNER, async (scene) => offerInput(scene.character, await partnerIn(scene))),
    closed: [],
  },
  'connection.accept': { ...row(OWNER, offered), closed: [] },
  'connection.decline': row(VIEWERS, offered),
  'connection.end': row(VIEWERS, connected),
  'connection.dismiss': row(OWNER, declined),
  'connection.takeBenefit': row(
    OWNER,
    async (scene) => benefitInput(scene.character, (await connected(scene)).connectionId),
    'complete',
  ),
  'connection.giveBackBenefit': row(OWNER, earned, 'complete'),
};
