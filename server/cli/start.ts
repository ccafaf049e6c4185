import type { Command } from 'commander';
import { localOrigin, networkOrigins } from '../http/addresses';
import type { Serving } from '../http/serve';
import { readSettings, type Settings } from '../settings';

export interface StartHooks {
  /** Runs once the call is known to be right. A checkout builds the web app here. */
  beforeStart?(): Promise<void>;
}

function banner({ data, publicOrigin }: Settings, { bound }: Serving): string {
  const origins = publicOrigin ? [publicOrigin] : networkOrigins(bound);
  const access =
    origins.length > 0
      ? `Players can reach it at ${origins.join(' or ')}`
      : 'Only this computer can reach it. To let players in, start it with: npm start -- --host 0.0.0.0';
  return `Muster is running at ${localOrigin(bound)}\n${access}\nIts data is in ${data}`;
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
    .option('--data <folder>', 'where the database is kept (default: your user data folder)')
    .action(async ({ port, host, data }: Partial<Record<'port' | 'host' | 'data', string>>) => {
      const { env } = process;
      const settings = readSettings({
        ...env,
        PORT: port ?? env.PORT,
        MUSTER_HOST: host ?? env.MUSTER_HOST,
        MUSTER_DATA: data ?? env.MUSTER_DATA,
      });
      await hooks.beforeStart?.();
      // Next reads this as it loads, and the other commands need not load Next or Prisma at all.
      Object.assign(env, { NODE_ENV: 'production' });
      const { serve } = await import('../http/serve');
      const serving = await serve(settings);
      console.log(banner(settings, serving));

      // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
      await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      await serving.stop();
    });
}
