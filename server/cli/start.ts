import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { demoSettings } from '../demo/settings';
import { requireCloudflared } from '../tunnel/cloudflared';
import { shareSettings } from '../tunnel/settings';
import { dataOption, settingsWith, type Flags } from './data';

export interface StartHooks {
  /** Runs once the call is known to be right. A checkout builds the web app here. */
  beforeStart?(): Promise<void>;
  /** Whether this is a checkout, where commands go through npm. */
  checkout?: boolean;
  /** Whether this is `npm run dev`, where Next compiles pages as they are asked for. */
  development?: boolean;
}

export function addStart(program: Command, hooks: StartHooks): void {
  program
    .command('start')
    .description('serve the web app')
    .option('--port <number>', 'the port to listen on (default: 3000)')
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)',
    )
    .option('--share', 'let players in over the internet, at an HTTPS address that lasts until Muster stops')
    .addOption(dataOption())
    .option('--demo', 'serve sample campaigns that anyone can enter, from a data folder of their own')
    .action(async (flags: Flags & { demo?: boolean; share?: boolean }) => {
      // Prisma plans its queries in WebAssembly, and keeps the plans. Optimising that code would cost 50 MB for good.
      setFlagsFromString('--no-wasm-tier-up');
      setFlagsFromString('--no-wasm-dynamic-tiering');
      const local = flags.demo ? demoSettings(settingsWith(flags), flags.data) : settingsWith(flags);
      const settings = flags.share ? shareSettings(local) : local;
      if (settings.share) await requireCloudflared(settings.cloudflared);
      if (settings.demo) await (await import('../demo/prepare')).prepareDemo(local);
      await hooks.beforeStart?.();
      // Next reads this as it loads, and the other commands need not load Next or Prisma at all.
      Object.assign(process.env, { NODE_ENV: hooks.development ? 'development' : 'production' });
      const { serveUntilStopped } = await import('./serving');
      await serveUntilStopped({ ...settings, checkout: hooks.checkout });
    });
}
