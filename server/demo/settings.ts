import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Settings } from '../settings';

/**
 * A demo listens where the host says, and takes nothing else from the host's real server: not its database, its
 * sessions' secret or its Discord application. `data` is the flag, never the environment's folder.
 */
export function demoSettings(host: Settings, data: string | undefined): Settings {
  const { port, marks, logLevel, publicOrigin, trustProxy, signUp, cloudflared } = host;
  const folder = resolve(data || envPaths('muster-demo', { suffix: '' }).data);
  return {
    port,
    host: host.host,
    marks,
    logLevel,
    publicOrigin,
    trustProxy,
    signUp,
    cloudflared,
    data: folder,
    dailyBackups: false,
    demo: true,
  };
}
