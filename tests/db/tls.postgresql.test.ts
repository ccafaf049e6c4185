// psql says what is right: Muster must connect where it does, and with TLS where it has it.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, it, vi } from 'vitest';
import { readAddress } from '@/server/db/postgresql/address';
import { withPostgresql } from '@/server/db/postgresql/connect';
import { reach } from '@/server/db/postgresql/reach';
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';
import { Cluster } from './support/cluster';
import { serverAt } from './support/connecting';
import { queryPostgresql } from './support/databases';

const HOW = `SELECT CASE WHEN ssl THEN 'TLS' ELSE 'plain' END AS how FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;

let home, cluster, port;

function selfSigned(name) {
  const how = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', how.split(' '), { cwd: home, stdio: 'pipe' });
  return ['crt', 'key'].map((end) => readFileSync(join(home, `${name}.${end}`)));
}

beforeAll(async () => {
  home = mkdtempSync(join(tmpdir(), 'muster-tls-'));
  const [[certificate, key], [client]] = [selfSigned('localhost'), selfSigned('certified')];
  cluster = await Cluster.create({
    'server.crt': certificate,
    'server.key': key,
    'clients.crt': client,
    'postgresql.conf': `ssl = on\nssl_ca_file = 'clients.crt'\nunix_socket_directories = '${process.platform === 'win32' ? '' : '.'}'\n`,
    'pg_hba.conf': `local all all trust
      host all muster 127.0.0.1/32 trust
      hostssl all sealed 127.0.0.1/32 trust
      hostnossl all open 127.0.0.1/32 trust
      hostssl all certified 127.0.0.1/32 cert\n`,
  });
  ({ port } = new URL(cluster.url));
  await queryPostgresql(cluster.url, 'CREATE USER sealed; CREATE USER open; CREATE USER certified');
});

afterAll(() => {
  cluster.dispose();
  rmSync(home, { recursive: true });
});

// So that neither finds the certificates of whoever runs the tests.
beforeEach(() => void ['HOME', 'APPDATA'].forEach((name) => vi.stubEnv(name, home)));
afterEach(() => void vi.unstubAllEnvs());

const byPsql = (url) =>
  spawnSync(join(POSTGRESQL, 'psql'), ['-XAtwc', HOW, url], { encoding: 'utf8' }).stdout.trim() || 'refused';

async function byMuster(url) {
  try {
    const target = await reach(readAddress(url));
    return (await withPostgresql(target, (client) => client.query(HOW))).rows[0].how;
  } catch {
    return 'refused';
  }
}

const at = (user, host = '127.0.0.1') => `postgresql://${user}@${host}:${port}/postgres?`;
const file = (name) => encodeURIComponent(join(home, name));

it.each([
  ['a self-signed certificate', () => at('muster'), 'TLS'],
  ['a server that insists on TLS', () => at('sealed'), 'TLS'],
  ['a server that forbids this user TLS', () => at('open'), 'refused'],
  ['a server without TLS', () => `${inject('cluster')}?`, 'refused'],
  [
    'its authority, under its name',
    () => `${at('muster', 'localhost')}sslrootcert=${file('localhost.crt')}&`,
    'TLS',
  ],
  ['its authority, under another name', () => `${at('muster')}sslrootcert=${file('localhost.crt')}&`, 'TLS'],
  ['another authority', () => `${at('muster', 'localhost')}sslrootcert=${file('certified.crt')}&`, 'refused'],
  [
    'a client’s certificate',
    () => `${at('certified')}sslcert=${file('certified.crt')}&sslkey=${file('certified.key')}&`,
    'TLS',
  ],
])('does in every sslmode as psql does, given %s', async (_, start, ifRequired) => {
  expect(await byMuster(`${start()}sslmode=require`)).toBe(ifRequired);
  const modes = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
  for (const query of ['application_name=none', 'ssl=true', ...modes.map((mode) => `sslmode=${mode}`)])
    expect(await byMuster(start() + query), query).toBe(byPsql(start() + query));
});

it('reads PGSSLMODE, unless the address has a mode', async () => {
  vi.stubEnv('PGSSLMODE', 'verify-full');
  expect([await byMuster(at('muster')), await byMuster(`${at('muster')}sslmode=require`)]).toEqual([
    'refused',
    'TLS',
  ]);
});

it('serves over TLS', async () => {
  const { db } = await serverAt(`${at('muster')}sslmode=require`);
  expect(await db.$queryRawUnsafe(HOW)).toEqual([{ how: 'TLS' }]);
});

it
  .skipIf(process.platform === 'win32')
  .each([
    ['postgresql://muster@/postgres?host=FOLDER&port=PORT'],
    ['postgresql:///postgres?host=FOLDER&port=PORT&user=muster&sslmode=require'],
    ['postgresql://muster@FOLDER:PORT/postgres'],
  ])('serves through a Unix socket, at %s', async (form) => {
  const { db } = await serverAt(
    form.replace('PORT', port).replace('FOLDER', encodeURIComponent(cluster.folder)),
  );
  expect(await db.$queryRaw`SELECT inet_server_addr() IS NULL AS socket`).toEqual([{ socket: true }]);
});
