import type { Command } from 'commander';
import { Refusal } from '@/lib/refusal';

/**
 * In PowerShell, npm 10 never sees the `--` of `npm start -- --share`, and takes the flags for its own. It passes on
 * their values, and leaves the names in the environment. This puts them together again.
 */
export function withDroppedFlags(program: Command, args: string[], env = process.env): string[] {
  const start = program.commands.find((command) => command.name() === 'start');
  if (!start || args[0] !== 'start' || env.npm_lifecycle_event !== 'start') return args;
  const flags: string[] = [];
  const wantingValues: string[] = [];
  for (const option of start.options) {
    const value = env[`npm_config_${option.name().replaceAll('-', '_')}`];
    if (!value) continue;
    if (value === 'true') (option.required ? wantingValues : flags).push(`--${option.name()}`);
    else if (option.required) flags.push(`--${option.name()}=${value}`);
  }
  // Which value went with which is lost.
  if (wantingValues.length > 1)
    throw new Refusal(
      `npm took ${wantingValues.join(' and ')} for its own. In PowerShell, type npm.cmd in place of npm.`,
    );
  return ['start', ...flags, ...wantingValues, ...args.slice(1)];
}
