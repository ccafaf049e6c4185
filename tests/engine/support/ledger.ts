import { commitmentTo, rollFaces } from '@/lib/dice/roll';
import { link } from '@/lib/ledger/chain';

export const PLAYER = { at: '2026-01-01T00:00:00.000Z', by: 'player' };
export const GM = { ...PLAYER, by: 'gm' };

export const keyOf = (n) => n.toString(16).padStart(64, '0');
export const nonceOf = (n) => n.toString(16).padStart(32, '0');

export const OPENING = { character: 'c1', origin: 'campaign', attempt: 1, commit: commitmentTo(keyOf(0)) };

/** The secrets of the nth command that rolls. */
export const secretsOf = (n) => ({ key: keyOf(n), nonce: nonceOf(n), commit: commitmentTo(keyOf(n + 1)) });

/** A roll whose faces are true to its key and nonce, whatever else is wrong with it. */
export function rollBody(n, step, changes = {}) {
  const body = { kind: 'roll', step, dice: [6], ...secretsOf(n), ...changes };
  return { faces: rollFaces(body.key, body.nonce, body.step, body.dice), ...body };
}

/** Numbers, links and hashes the bodies, as an honest server or a careful forger would. */
export function chain(bodies) {
  const entries = [];
  for (const body of bodies) entries.push(link(entries.at(-1), body, PLAYER));
  return entries;
}

export const opened = (...bodies) => chain([{ kind: 'open', ...OPENING, rules: 'a'.repeat(64) }, ...bodies]);
