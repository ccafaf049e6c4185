// TLS as libpq, and so psql, has it. pg's own reading takes `require` for `verify-full`, and `prefer` never falls back.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { Refusal } from '@/lib/refusal';
import { oneOf } from '@/lib/words';

export type Tls = ConnectionOptions | false;

const FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

export const TLS_PARAMETERS = ['ssl', 'sslmode', 'sslnegotiation', 'sslpassword', ...Object.keys(FILES)];

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** Other spellings that pg takes, of `ssl` or `sslmode`. */
const ALIASES: Record<string, string> = {
  0: 'disable',
  1: 'require',
  true: 'require',
  'no-verify': 'require',
};

const ownFolder = (): string =>
  process.platform === 'win32'
    ? join(process.env.APPDATA ?? '', 'postgresql')
    : join(homedir(), '.postgresql');

/** The ways to connect that an address allows, the most wanted first. */
export function tlsChoices(given: URLSearchParams): Tls[] {
  const setting = (name: string): string | undefined =>
    given.get(name) || process.env[`PG${name.toUpperCase()}`];
  const system = setting('sslrootcert') === 'system';

  function file(name: keyof typeof FILES): string | undefined {
    const named = setting(name);
    const path = named || join(ownFolder(), FILES[name]);
    try {
      // libpq passes over a missing file that was named too, and so checks less than was meant.
      return named || existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    } catch (error) {
      throw new Refusal(`Cannot read PostgreSQL’s ${name}: ${(error as Error).message}.`);
    }
  }

  const asked =
    given.get('sslmode') || given.get('ssl') || process.env.PGSSLMODE || (system ? 'verify-full' : 'prefer');
  const mode = ALIASES[asked] ?? asked;
  if (!MODES.includes(mode)) throw new Refusal(`PostgreSQL’s sslmode is ${oneOf(MODES)}.`);
  if (system && mode !== 'verify-full') throw new Refusal('sslrootcert=system needs sslmode=verify-full.');
  if (mode === 'disable') return [false];

  const ca = system ? undefined : file('sslrootcert');
  if (mode === 'verify-ca' && ca === undefined)
    throw new Refusal('sslmode=verify-ca needs sslrootcert, the file of the authority’s certificate.');
  const tls: ConnectionOptions = {
    ca,
    crl: file('sslcrl'),
    cert: file('sslcert'),
    key: file('sslkey'),
    passphrase: given.get('sslpassword') ?? undefined,
    // An authority is checked in any mode, if there is one. The host's name is checked in one alone.
    rejectUnauthorized: ca !== undefined || mode === 'verify-full',
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
  if (mode === 'allow') return [false, tls];
  return mode === 'prefer' ? [tls, false] : [tls];
}
