import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SYSTEMS } from '@/lib/systems';
import { backUp } from '@/server/backups';
import { withRuntime } from '@/server/boot';
import { copyFromSqlite } from '@/server/db/sqlite/copy';
import { appRouter } from '@/server/features';
import { createUser } from '@/server/features/account/accounts';
import { readSettings } from '@/server/settings';
import { makeMove } from '../../api/support/moves';
import { Playing } from '../../api/support/play';
import { emptyDatabase } from '../../db/support/databases';
import { PASSWORD } from './http';

export const personAt = (runtime, user) => ({
  api: appRouter.createCaller({ runtime, user, address: 'test' }),
});

async function fillCampaign(gm, player, system) {
  const { id: campaignId } = await gm.api.campaign.create({ name: system.name, system: system.id });
  const token = (await gm.api.invite.get({ campaignId })).path.split('/').at(-1);
  await player.api.invite.accept({ token });

  const finished = await (await Playing.start(player, campaignId)).playTo();
  await finished.send('write', { name: 'Zoë "Vex" O’Hara 星', notes: 'Owes money.\nLots.' });
  await finished.send('submit');
  await gm.api.review.approve(finished.verdictInput('submit'));

  const halfMade = await Playing.start(player, campaignId);
  // Some lives have no roll in them.
  const hasRoll = () => halfMade.ofKind('roll').length > 0;
  const midway = finished.ofKind('answer').length / 2;
  while (!hasRoll() && halfMade.ofKind('answer').length < midway) await halfMade.next();
  if (hasRoll()) {
    await gm.api.review.rejectRoll({ ...halfMade.verdictInput('roll'), reason: 'Cocked die' });
    await (await halfMade.reload()).next();
  }

  await makeMove(player, campaignId, 'plain', { notation: '2d6+1' }, { actorId: finished.characterId });
  const { id: playId } = await makeMove(player, campaignId, 'plain', { notation: 'd100' }, { label: 'Luck' });
  await gm.api.play.reject({ campaignId, playId, reason: 'Not your turn' });
  await makeMove(gm, campaignId, 'plain', { notation: 'd20' });
}

/** The accounts `gm` and `player`, and a campaign of each system with an approved character, a draft and rolls in play. */
export async function fill(runtime) {
  const person = async (login) =>
    personAt(runtime, await createUser(runtime.db, { login, password: PASSWORD }));
  const [gm, player] = [await person('gm'), await person('player')];
  for (const system of SYSTEMS) await fillCampaign(gm, player, system);
}

/** Writes `muster.db` and `muster.backup`, as this version makes them, in a folder that lacks them. */
export async function writeFixtures(folder) {
  const { environment, drop } = await emptyDatabase();
  const settings = readSettings(environment);
  await withRuntime(settings, fill);
  mkdirSync(folder, { recursive: true });
  await backUp(settings, join(folder, 'muster.backup'));
  await copyFromSqlite(join(settings.data, 'muster.db'), join(folder, 'muster.db'));
  await drop();
}
