// The GM's inbox and audit at 1,000 and at 100,000 rolls. docs/performance.md has the method.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeClosed } from '@/server/db/remove';
import { boot } from '@/server/boot';
import { appRouter } from '@/server/features';
import { readSettings } from '@/server/settings';
import { THROTTLES } from '@/server/throttle';
import { campaignOf } from './support/campaign';
import { interleave, rounded } from './support/measure';

// One GM makes every call, faster than an account may.
THROTTLES.queries.take = async () => undefined;

const TARGET = 2;
const step = 'early-education/count';

const rolls =
  (filter, viewer = 'gm') =>
  (scene) =>
    scene[viewer].api.audit.rolls({ campaignId: scene.campaignId, ...filter(scene) });

/** All that the audit's page asks for: the rolls, the filters' choices, and the ledger of each roll shown. */
const wholePage = (filter) => async (scene) => {
  const { api } = scene.gm;
  const { items } = await rolls(filter)(scene);
  await api.audit.choices({ campaignId: scene.campaignId });
  for (const characterId of new Set(items.map(({ ledgerId }) => ledgerId)))
    await api.character.get({ characterId });
};

const CASES = {
  'inbox.get': ({ gm }) => gm.api.inbox.get(),
  'inbox.counts': ({ gm }) => gm.api.inbox.counts(),
  'audit.rolls': rolls(() => ({})),
  '… by player': rolls(({ player }) => ({ player: player.seat })),
  '… by character': rolls(({ characterId }) => ({ character: characterId })),
  '… by step': rolls(() => ({ step })),
  '… by verdict': rolls(() => ({ verdict: 'rejected' })),
  '… by all four': rolls(({ player, characterId }) => ({
    player: player.seat,
    character: characterId,
    step,
    verdict: 'approved',
  })),
  '… by player and verdict, finding none': rolls(({ player }) => ({
    player: player.seat,
    verdict: 'mulligan',
  })),
  '… by player and step, finding none': rolls(({ player }) => ({ player: player.seat, step: 'plain' })),
  '… by step and verdict, finding none': rolls(() => ({ step, verdict: 'rejected' })),
  '… as a player': rolls(() => ({}), 'player'),
  '… as a player with no rolls': rolls(() => ({}), 'newcomer'),
};

const SLOWER = {
  'the whole audit page': wholePage(() => ({})),
  'the whole audit page, by verdict': wholePage(() => ({ verdict: 'rejected' })),
};

/** These have no target: the luck report counts every die, and the party view is capped, not constant. */
const UNTARGETED = {
  'audit.luck': ({ gm, campaignId }) => gm.api.audit.luck({ campaignId }),
  'campaign.party': ({ gm, campaignId }) => gm.api.campaign.party({ campaignId }),
  'campaign.progress': ({ gm, campaignId }) => gm.api.campaign.progress({ campaignId }),
};

const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));

/** Each size has a database of its own, so that the small one is not slowed by the large one's indexes. */
async function sceneOf(thousands) {
  const runtime = await boot(readSettings({ MUSTER_DATA: join(folder, String(thousands)) }));
  const { db } = runtime;
  const caller = (user) => appRouter.createCaller({ runtime, user, address: 'bench' });
  const scene = await campaignOf({ db, caller }, thousands);
  console.log(`${await db.roll.count()} rolls, ${await db.character.count()} characters`);
  return { ...scene, db };
}

async function compare(scenes, cases, options) {
  const table = {};
  for (const [name, call] of Object.entries(cases)) {
    const [small, large] = await interleave(
      scenes.map((scene) => () => call(scene)),
      options,
    );
    const ratio = rounded(large.median / small.median);
    table[name] = { 'ms at 1,000': rounded(small.median), 'ms at 100,000': rounded(large.median), ratio };
  }
  console.table(table);
  return table;
}

try {
  const scenes = [await sceneOf(1), await sceneOf(100)];
  const table = {
    ...(await compare(scenes, CASES, { rounds: 400 })),
    ...(await compare(scenes, SLOWER, { rounds: 40, warmUp: 5 })),
  };
  const missed = Object.keys(table).filter((name) => table[name].ratio >= TARGET);
  console.log(`Target: a ratio under ${TARGET}. Missed by: ${missed.join('; ') || 'none'}.`);
  await compare(scenes, UNTARGETED, { rounds: 20, warmUp: 2 });
  for (const { db } of scenes) await db.$disconnect();
} finally {
  await removeClosed(folder);
}
