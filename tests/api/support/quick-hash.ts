import { randomBytes, scryptSync } from 'node:crypto';

/** A real hash takes a quarter of a second to make or check, by design. A stored one names its cost: this has next to none. */
export function quickHash(password) {
  const salt = randomBytes(16);
  const hash = scryptSync(password, salt, 32, { N: 16, r: 1, p: 1 });
  return `scrypt$16$1$1$${salt.toString('hex')}$${hash.toString('hex')}`;
}
