import { once } from 'node:events';
import { startDailyBackups } from '../backups/daily';
import { serve, type Serving } from '../http/serve';
import type { Settings } from '../settings';
import { keepTunnelOpen } from '../tunnel/tunnel';
import { banner } from './banner';

function share(serving: Serving, signal: AbortSignal): Promise<void> {
  console.log('Opening a tunnel through Cloudflare. This takes a few seconds.');
  return keepTunnelOpen(serving.server, serving.runtime, signal, {
    opened: async () => console.log(await banner(serving)),
    closed: (why) =>
      console.log(`\nPlayers cannot reach Muster: ${why}\nOpening another tunnel, at a new address.`),
  });
}

/** Serves until Ctrl-C or SIGTERM. */
export async function serveUntilStopped(settings: Settings): Promise<void> {
  const serving = await serve(settings);
  const stopping = new AbortController();
  const told = once(stopping.signal, 'abort');
  // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const backups = startDailyBackups(serving.runtime);
  try {
    if (settings.share) await share(serving, stopping.signal);
    else console.log(await banner(serving));
    await told;
  } finally {
    await backups.stop();
    await serving.stop();
  }
}
