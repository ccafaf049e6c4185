import pg from 'pg';
import { Refusal } from '@/lib/refusal';
import { TLS_PARAMETERS, tlsChoices, type Tls } from './tls';

/** A way to connect, and the schema that holds Muster's tables. */
export interface Target {
  config: pg.ClientConfig;
  schema: string;
}

export interface Address extends Target {
  /** For messages: it leaves out the user and the password. */
  name: string;
  /** To be tried in this order. */
  tls: Tls[];
}

const CONNECT_SECONDS = 15;

/** A client that is never connected, for what it makes of the address and of the PG variables. */
function parsed(config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client({ ...config, ssl: true });
  } catch {
    throw new Refusal(
      'DATABASE_URL cannot be read as an address. In a password, write # as %23, / as %2F and ? as %3F.',
    );
  }
}

/** Reads DATABASE_URL as psql would, and `schema` as Prisma does. */
export function readAddress(url: string): Address {
  const [base, ...query] = url.split('?');
  const given = new URLSearchParams(query.join('?'));
  const schema = given.get('schema') || 'public';
  // Prisma and the rate limiter put it in their SQL unescaped.
  if (!/^[\w-]{1,63}$/.test(schema))
    throw new Refusal('The schema in DATABASE_URL is up to 63 letters, digits, hyphens and underscores.');

  // What pg finds in the address beats what it is told beside it.
  const rest = new URLSearchParams([...given].filter(([name]) => !TLS_PARAMETERS.includes(name)));
  const config: pg.ClientConfig = {
    connectionString: `${base}?${rest}`,
    sslnegotiation: given.get('sslnegotiation') === 'direct' ? 'direct' : undefined,
    fallback_application_name: 'muster',
    connectionTimeoutMillis: 1000 * (Number(given.get('connect_timeout')) || CONNECT_SECONDS),
    // Without this, a connection to a machine that has gone silent is held for hours.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const { host, port, database } = parsed(config);
  const within = schema === 'public' ? '' : `the schema ${schema} of `;
  return {
    config,
    schema,
    name: `${within}the PostgreSQL database ${database} at ${host}:${port}`,
    // PostgreSQL has no TLS on a Unix socket, and psql ignores the mode there.
    tls: host.startsWith('/') ? [false] : tlsChoices(given),
  };
}
