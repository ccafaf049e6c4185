import { Command, CommanderError } from 'commander';
import { Refusal } from '@/lib/refusal';
import { addAccounts } from './accounts';
import { addBackup } from './backup';
import { withDroppedFlags } from './dropped-flags';
import { addPack } from './pack';
import { addRestore } from './restore';
import { addRoll } from './roll';
import { addSimulate } from './simulate';
import { addStart, type StartHooks } from './start';
import { addVerify } from './verify';

const WRONG_CALL = 2;

/** Runs `muster`, and returns its exit code. Results go to standard output, and messages to standard error. */
export async function main(args: string[], hooks: StartHooks = {}): Promise<number> {
  // A reader such as `head` may stop early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  const program = new Command('muster')
    .description('Make science-fiction RPG characters together, with dice that anyone can check.')
    .exitOverride()
    .showHelpAfterError('Add --help to see the options.');
  addStart(program, hooks);
  addRoll(program);
  addVerify(program);
  addSimulate(program);
  addPack(program);
  addBackup(program);
  addRestore(program);
  addAccounts(program);
  try {
    await program.parseAsync(withDroppedFlags(program, args), { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
    if (!(error instanceof Refusal)) throw error;
    // Not through the console, which a server has turned into its log.
    process.stderr.write(`${error.message}\n`);
    return WRONG_CALL;
  }
}
