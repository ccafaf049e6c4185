import { resolve } from 'node:path';
import type { Command } from 'commander';
import { dataOption, settingsWith, type Flags } from './data';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy the database to a new file, even while it is being served')
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .action(async (file: string, flags: Flags) => {
      const { backUp } = await import('../backups');
      const source = await backUp(settingsWith(flags), resolve(file));
      console.error(`Backed up ${source} to ${file}. Keep it private: it holds keys and password hashes.`);
    });
}
