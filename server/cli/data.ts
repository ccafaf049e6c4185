import { Option } from 'commander';
import { readSettings, type Settings } from '../settings';

export type Flags = Partial<Record<'port' | 'host' | 'data', string>>;

export const dataOption = (): Option =>
  new Option('--data <folder>', 'where the embedded database is kept (default: your user data folder)');

/** A flag beats its environment variable. */
export function settingsWith({ port, host, data }: Flags): Settings {
  const { env } = process;
  return readSettings({
    ...env,
    PORT: port ?? env.PORT,
    MUSTER_HOST: host ?? env.MUSTER_HOST,
    MUSTER_DATA: data ?? env.MUSTER_DATA,
  });
}
