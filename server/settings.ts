import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { parse } from '@/lib/parse';
import { oneOf } from '@/lib/words';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const PATHS = envPaths('muster', { suffix: '' });

const PORT_RANGE = 'The port is a whole number from 0 to 65535.';

const environmentSchema = z
  .object({
    PORT: z
      .string()
      .regex(/^\d+$/, PORT_RANGE)
      .transform(Number)
      .pipe(z.number().max(65535, PORT_RANGE))
      .default(3000),
    MUSTER_HOST: z.string().default('127.0.0.1'),
    MUSTER_DATA: z.string().default(PATHS.data),
    MUSTER_MARKS: z.string().default(join(PATHS.log, 'marks')),
    MUSTER_DAILY_BACKUPS: z.stringbool({ error: 'MUSTER_DAILY_BACKUPS is true or false.' }).default(true),
    MUSTER_CLOUDFLARED: z.string().default('cloudflared'),
    MUSTER_PUBLIC_URL: z
      .url({
        protocol: /^https?$/,
        error: 'MUSTER_PUBLIC_URL is an address such as https://muster.example.org.',
      })
      .optional(),
    MUSTER_TRUST_PROXY: z.stringbool({ error: 'MUSTER_TRUST_PROXY is true or false.' }).default(false),
    MUSTER_SIGN_UP: z.enum(['open', 'invited'], 'MUSTER_SIGN_UP is open or invited.').default('open'),
    MUSTER_LOG_LEVEL: z.enum(LOG_LEVELS, `MUSTER_LOG_LEVEL is ${oneOf([...LOG_LEVELS])}.`).default('info'),
    DATABASE_URL: z
      .string()
      .regex(
        /^postgres(ql)?:\/\//,
        'DATABASE_URL is an address such as postgresql://user:password@host/muster.',
      )
      .optional(),
    NEXTAUTH_SECRET: z.string().optional(),
    DISCORD_CLIENT_ID: z.string().optional(),
    DISCORD_CLIENT_SECRET: z.string().optional(),
  })
  .refine(
    (env) => !env.DISCORD_CLIENT_ID === !env.DISCORD_CLIENT_SECRET,
    'Discord sign-in needs both DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET.',
  );

export interface Settings {
  port: number;
  host: string;
  data: string;
  /** A folder outside `data`, for the marks that tell a copy of the embedded database from the real one. */
  marks: string;
  /** PostgreSQL's. Without it, the database is the embedded one in `data`. */
  databaseUrl?: string;
  /** Of the embedded database. */
  dailyBackups: boolean;
  signUp: 'open' | 'invited';
  logLevel: (typeof LOG_LEVELS)[number];
  /** With `share` it is the tunnel's, and changes while the server runs. */
  publicOrigin?: string;
  trustProxy: boolean;
  authSecret?: string;
  /** Only `--demo` sets it: no environment variable does. */
  demo?: boolean;
  /** Only `--share` sets it. */
  share?: boolean;
  /** The program that `--share` runs. */
  cloudflared: string;
  /** Whether this is a checkout, where commands go through npm. */
  checkout?: boolean;
  discord?: { clientId: string; clientSecret: string };
}

/** docs/hosting.md lists the settings. One that is empty counts as not set. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const env = parse(
    environmentSchema,
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  const { DISCORD_CLIENT_ID: clientId, DISCORD_CLIENT_SECRET: clientSecret } = env;
  return {
    port: env.PORT,
    host: env.MUSTER_HOST,
    data: resolve(env.MUSTER_DATA),
    marks: resolve(env.MUSTER_MARKS),
    databaseUrl: env.DATABASE_URL,
    dailyBackups: env.MUSTER_DAILY_BACKUPS,
    cloudflared: env.MUSTER_CLOUDFLARED,
    signUp: env.MUSTER_SIGN_UP,
    logLevel: env.MUSTER_LOG_LEVEL,
    publicOrigin: env.MUSTER_PUBLIC_URL && new URL(env.MUSTER_PUBLIC_URL).origin,
    trustProxy: env.MUSTER_TRUST_PROXY,
    authSecret: env.NEXTAUTH_SECRET,
    discord: clientId && clientSecret ? { clientId, clientSecret } : undefined,
  };
}
