import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { bootToServe, cannot } from '../boot';
import { requireWritable } from '../db/data-folder';
import { refuseForeignLog } from '../db/sqlite/log';
import { peekSetting } from '../db/sqlite/peek';
import type { Runtime } from '../runtime';
import type { Settings } from '../settings';
import { DEMO_ACCOUNTS } from '../features/account/demo-accounts';
import { seedCampaign } from './campaign';

/** The setting that marks a database as a demo's: "begun", and "ready" once it has its campaigns. */
const MARK = 'demo';

async function seed(runtime: Runtime): Promise<void> {
  const { db } = runtime;
  const mark = (value: string): Promise<unknown> =>
    db.setting.upsert({ where: { id: MARK }, create: { id: MARK, value }, update: { value } });
  await mark('begun');
  // What a start that was cut short left behind.
  await db.campaign.deleteMany({ where: { members: { some: { userId: DEMO_ACCOUNTS.gm.id, owns: true } } } });
  for (const create of Object.values(DEMO_ACCOUNTS))
    await db.user.upsert({ where: { id: create.id }, create, update: {} });
  // The newest campaign is listed first.
  for (const [place, system] of [...SYSTEMS.entries()].reverse()) await seedCampaign(runtime, system, place);
  await mark('ready');
}

/** Fills an empty folder with the demo, leaves one that has it as it is, and refuses any other database. */
export async function prepareDemo(settings: Settings): Promise<void> {
  const file = join(settings.data, 'muster.db');
  requireWritable(settings.data);
  refuseForeignLog(file);
  const mark = existsSync(file) ? await peekSetting(file, MARK).catch(cannot(`read ${file}`)) : 'new';
  if (mark === 'ready') return;
  if (mark === undefined) {
    throw new Refusal(
      `The database in ${settings.data} is not a demo’s, and anyone can sign in to a demo. Name an empty folder with --data.`,
    );
  }
  console.error('Playing out the demo’s campaigns. This happens once.');
  const runtime = await bootToServe(settings);
  await seed(runtime).finally(runtime.close);
}
