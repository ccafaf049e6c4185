import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { demoSettings } from '../demo/settings';
import { localOrigin, networkOrigins } from '../addresses';
import type { Serving } from '../http/serve';
import { dataOption, settingsWith, type Flags } from './data';

export interface StartHooks {
  /** Runs once the call is known to be right. A checkout builds the web app here. */
  beforeStart?(): Promise<void>;
  /** Whether this is a checkout, where commands go through npm. */
  checkout?: boolean;
}

async function banner({ bound, runtime }: Serving, { checkout }: StartHooks): Promise<string> {
  const { settings, store, db } = runtime;
  const origins = settings.publicOrigin ? [settings.publicOrigin] : networkOrigins(bound);
  const [start, muster] = checkout ? ['npm start --', 'npm run -s muster --'] : ['muster start', 'muster'];
  const lines = [
    `Muster is running at ${localOrigin(bound)}`,
    origins.length > 0
      ? `Players can reach it at ${origins.join(' or ')}`
      : `Only this computer can reach it. To let players in, start it with: ${start}${settings.demo ? ' --demo' : ''} --host 0.0.0.0`,
    `Its data is in ${store.name}`,
  ];
  if (settings.demo)
    lines.push('This is a demo: anyone who can reach it can enter as its GM or as a player.');
  if (settings.signUp === 'invited' && !(await db.user.findFirst({ select: { id: true } }))) {
    lines.push(`Sign-up is by invitation. Make the first GM’s account with: ${muster} add-user NAME`);
  }
  return lines.join('\n');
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
    .addOption(dataOption())
    .option('--demo', 'serve sample campaigns that anyone can enter, from a data folder of their own')
    .action(async (flags: Flags & { demo?: boolean }) => {
      // Prisma plans its queries in WebAssembly, and keeps the plans. Optimising that code would cost 50 MB for good.
      setFlagsFromString('--no-wasm-tier-up');
      setFlagsFromString('--no-wasm-dynamic-tiering');
      const settings = flags.demo ? demoSettings(settingsWith(flags), flags.data) : settingsWith(flags);
      if (settings.demo) await (await import('../demo/prepare')).prepareDemo(settings);
      await hooks.beforeStart?.();
      // Next reads this as it loads, and the other commands need not load Next or Prisma at all.
      Object.assign(process.env, { NODE_ENV: 'production' });
      const { serve } = await import('../http/serve');
      const serving = await serve(settings);
      // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
      const told = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      console.log(await banner(serving, hooks));
      await told;
      await serving.stop();
    });
}
