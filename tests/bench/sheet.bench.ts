// A sheet that has lived through a campaign, against a new one. docs/performance.md has the method.
import { clearCaches } from '@/server/caches';
import { THROTTLES } from '@/server/throttle';
import { change } from '../api/support/condition';
import { makeCampaign } from '../api/support/people';
import { Playing } from '../api/support/play';
import { interleave, printTable } from './support/measure';
import { ALONE, atMost, HEADINGS, ms, row, TRIAL } from './support/rolls';
import { onStage } from './support/stage';
import { withServer } from './support/world';

// One player makes every call, faster than an account may.
for (const throttle of [THROTTLES.queries, THROTTLES.commands]) throttle.take = async () => undefined;

const CHANGES = TRIAL ? 20 : 2_000;

/** The total at which each of levels 2 to 10 comes. */
const XP = [3, 6, 12, 18, 27, 39, 54, 72, 93];

/** A round of changes that leaves a character where it was, so that it can go on for ever. */
const ROUND = [
  ['damage', { amount: 100 }],
  ['non-lethal'],
  ['come-round'],
  ['raise', { track: 'strain' }],
  ['rest'],
];

async function finish(character, gm) {
  await (await (await character.reload()).playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
}

/** Both have one term behind them, so that their lives before play are of a length. */
async function newCharacter(server) {
  const { gm, owner, campaignId } = await makeCampaign(server, {
    system: 'novarion',
    houseRules: { 'max-terms': 2 },
  });
  const character = await Playing.start(owner, campaignId);
  await finish(character, gm);
  return { gm, owner, campaignId, character, characterId: character.characterId };
}

async function veteran(server) {
  const scene = await newCharacter(server);
  const { gm, owner, character, characterId } = scene;
  for (const [index, total] of XP.entries()) {
    await gm.api.review.award({
      characterId,
      award: 'xp',
      amount: total - (XP[index - 1] ?? 0),
      reason: 'Well played',
    });
    await finish(character, gm);
  }
  for (let made = 0; made < CHANGES; made++) await change(owner, scene, ...ROUND[made % ROUND.length]);
  const { values, ledger } = await owner.api.character.file({ characterId });
  console.log(`Level ${values.level}, ${ledger.length} entries, ${CHANGES} changes`);
  return scene;
}

/** All that a sheet's page asks for as it opens, as the JSON that it is sent. */
async function open({ owner: { api }, campaignId, characterId }) {
  const actor = { campaignId, actorId: characterId };
  const character = await api.character.get({ characterId });
  const replies = await Promise.all([
    api.attempts.get({ characterId }),
    api.campaign.get({ campaignId }),
    api.condition.get({ characterId }),
    api.condition.gear({ characterId }),
    api.condition.log({ ...actor, limit: 1, standing: true }),
    api.play.moves(actor),
    api.play.feed({ ...actor, limit: 5 }),
  ]);
  return JSON.stringify([character, ...replies]);
}

await onStage(({ folder }) =>
  withServer(folder, async (server) => {
    const scenes = [await veteran(server), await newCharacter(server)];
    const bystander = await newCharacter(server);
    // As for a sheet that nobody has had open for a minute: its rules are still cached, and it is not.
    const forget = () => (clearCaches(), open(bystander));
    async function compare(name, before) {
      const prepare = async (scene) => (await before(), () => open(scene));
      const [old, fresh] = await interleave(scenes, { ...ALONE, prepare });
      return row(name, ms, old.median, fresh.median, atMost(3));
    }
    printTable([
      HEADINGS,
      await compare('A sheet of ten levels and 2,000 changes against a new one', () => undefined),
      await compare('… when neither is cached', forget),
    ]);
  }),
);
