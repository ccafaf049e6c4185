import type { Command } from 'commander';
import { dataOption, settingsWith, type Flags } from './data';

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('load a backup of either database into either database')
    .argument('<file>', 'the backup to load')
    .option('--replace', 'replace the data that is there, after backing it up')
    .addOption(dataOption())
    .action(async (file: string, { replace = false, ...flags }: Flags & { replace?: boolean }) => {
      const settings = settingsWith(flags);
      const [{ restore }, { cannot }] = await Promise.all([import('../backups'), import('../boot')]);
      const { into, contents, kept } = await restore(settings, file, replace).catch(
        cannot(`restore ${file}`),
      );
      if (kept) console.error(`What was there before is backed up in ${kept}.`);
      console.error(`Restored ${contents ?? 'an empty backup'} into ${into}. Every ledger has a new key.`);
    });
}
