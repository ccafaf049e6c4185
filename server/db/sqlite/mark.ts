// A copy of a database holds keys that its original has gone on to reveal. To tell one, the server counts its commits
// in the database's header and again in a mark, a small file outside the data folder. A copy falls behind the mark.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseJson } from '@/lib/parse';
import { firstColumn, withSqlite } from './connect';

const SETTING = 'keys';

/** `id` changes whenever every ledger gets a new key. `file` is the identity of the file that this was written in. */
const originSchema = z.object({ id: z.string(), file: z.string() });
const markSchema = originSchema.extend({ commits: z.number() });

/** A mark is written over in place, so that it needs no new room on its disk. */
const MARK_BYTES = 200;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A file keeps this when it is written to. One that is copied or moved has another. */
function identityOf(path: string): string {
  const { ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  return sha256(`${fs.realpathSync(path)} ${ino} ${birthtimeNs}`);
}

async function readDatabase(
  file: string,
): Promise<Partial<z.infer<typeof originSchema>> & { commits: number }> {
  return withSqlite(file, async (client) => {
    const [origin = ''] = await firstColumn(client, `SELECT value FROM Setting WHERE id = '${SETTING}'`);
    const commits = Number(await firstColumn(client, 'PRAGMA user_version'));
    return { ...originSchema.safeParse(parseJson(origin)).data, commits };
  });
}

/** The mark of one data folder. Muster serves without one if it must, since new keys at every start would be a nuisance. */
export class Mark {
  /** How many commits the database has had. */
  commits = 0;
  #id = '';
  #open?: { descriptor: number; identity: string };

  constructor(
    private file: string,
    folder: string,
    private log: Logger,
  ) {
    const path = join(folder, sha256(fs.realpathSync(dirname(file))));
    try {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      const descriptor = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_CREAT, 0o600);
      this.#open = { descriptor, identity: identityOf(path) };
    } catch (error) {
      this.#giveUp(error);
    }
  }

  #giveUp(err: unknown): void {
    this.close();
    this.log.warn(
      { err },
      'Cannot write a mark, so a copy put back over this data may keep keys that players have seen. Set MUSTER_MARKS to a writable folder outside the data folder.',
    );
  }

  /** A mark that has itself been copied, as with a whole home folder, proves nothing. */
  #read(): z.infer<typeof markSchema> | undefined {
    if (!this.#open) return undefined;
    const mark = markSchema.safeParse(parseJson(fs.readFileSync(this.#open.descriptor, 'utf8'))).data;
    return mark?.file === this.#open.identity ? mark : undefined;
  }

  /** Without a mark, it can tell only whether the file is still the one that was last served. */
  async isCopy(): Promise<boolean> {
    const [mark, { id, file, commits }] = [this.#read(), await readDatabase(this.file)];
    if (mark) return id !== mark.id || commits < mark.commits;
    return file !== undefined && file !== identityOf(this.file);
  }

  /** Takes the database as it stands for the real one. */
  async accept({ rekeyed }: { rekeyed: boolean }): Promise<void> {
    const { id, commits } = await readDatabase(this.file);
    this.#id = (!rekeyed && id) || randomUUID();
    const origin = JSON.stringify({ id: this.#id, file: identityOf(this.file) });
    await withSqlite(this.file, (client) =>
      client.execute({ sql: 'INSERT OR REPLACE INTO Setting VALUES (?, ?)', args: [SETTING, origin] }),
    );
    this.record(commits);
  }

  /** Call once a commit is on disk. It is not synced: a mark that falls behind its database does no harm. */
  record(commits: number): void {
    this.commits = commits;
    if (!this.#open) return;
    const text = JSON.stringify({ id: this.#id, file: this.#open.identity, commits });
    try {
      fs.writeSync(this.#open.descriptor, text.padEnd(MARK_BYTES), 0);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  close(): void {
    if (this.#open) fs.closeSync(this.#open.descriptor);
    this.#open = undefined;
  }
}
