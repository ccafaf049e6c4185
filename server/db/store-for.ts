import type { Settings } from '../settings';
import type { Store } from './store';

/** Loads only the driver that is needed. */
export const storeFor = async (settings: Settings): Promise<Store> =>
  settings.databaseUrl
    ? (await import('./postgresql/store')).postgresqlStore(settings.databaseUrl)
    : (await import('./sqlite/store')).sqliteStore(settings);
