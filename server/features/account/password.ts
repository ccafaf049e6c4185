import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

type Cost = Record<'N' | 'r' | 'p', number>;

/** 32 MB a hash. Each stored hash carries its own cost, so this can rise without locking anyone out. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

const derive = (password: string, salt: Buffer, cost: Cost): Promise<Buffer> =>
  promisify<string, Buffer, number, Cost & { maxmem: number }, Buffer>(scrypt)(
    password.normalize('NFKC'),
    salt,
    32,
    {
      ...cost,
      maxmem: 256 * cost.N * cost.r,
    },
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const hash = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('hex'), hash.toString('hex')].join('$');
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'hex'), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });
  return timingSafeEqual(derived, Buffer.from(hash, 'hex'));
}
