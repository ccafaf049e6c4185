// `npm run test:kill`: the long form of kill.test.ts.
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';
import { Cluster } from '../../db/support/cluster';
import { emptyDatabase } from '../../db/support/databases';
import { killUnderLoad } from '../support/kill';

const KILLS = 50;

async function report(name, cluster) {
  const { environment, drop } = await emptyDatabase(cluster);
  const { acknowledged, cutOff, storedUnheard, ledgers } = await killUnderLoad(environment, KILLS).finally(
    drop,
  );
  console.log(
    `${name}: ${KILLS} kills. ${acknowledged} commands acknowledged, each stored once. ${cutOff} calls cut off and ` +
      `sent again, of which ${storedUnheard} had been stored. ${ledgers} ledgers verify.`,
  );
}

await report('SQLite');
if (POSTGRESQL) {
  const cluster = await Cluster.create();
  await report('PostgreSQL', cluster.url).finally(() => cluster.dispose());
} else {
  console.error('Skipped PostgreSQL, whose server is not installed.');
}
