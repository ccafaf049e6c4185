import type { Db } from '../db/transact';

export const isHealthy = (db: Db): Promise<boolean> =>
  db.setting.count().then(
    () => true,
    () => false,
  );
