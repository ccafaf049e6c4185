import { Console } from 'node:console';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { main } from '@/server/cli/main';
import { removeClosed } from '@/server/db/remove';

/** Runs the command in this process, which is far quicker than starting one. */
export async function muster(...args) {
  const output = { stdout: '', stderr: '' };
  const streams = {};
  for (const name of Object.keys(output)) {
    streams[name] = new Writable({
      write(chunk, _, done) {
        output[name] += chunk;
        done();
      },
    });
    vi.spyOn(process, name, 'get').mockReturnValue(streams[name]);
  }
  vi.stubGlobal('console', new Console(streams));
  try {
    const status = await main(args);
    return { status, ...output };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  }
}

export const filesIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The character files that `muster roll hardnova` prints. */
export async function rolled(...args) {
  const { status, stdout, stderr } = await muster('roll', 'hardnova', '--format', 'json', ...args);
  if (status !== 0) throw new Error(stderr);
  return filesIn(stdout);
}

/** A folder that lasts as long as the test. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-cli-'));
  onTestFinished(() => removeClosed(folder));
  return folder;
}

/** The path of a new file that holds the text, or anything else as JSON. */
export function saved(content) {
  const path = join(newFolder(), 'file');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}
