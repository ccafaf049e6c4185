import { dequal } from 'dequal/lite';
import type { Operation } from '@trpc/client';
import type { Entry } from '@/lib/ledger/entries';
import type { Outcome } from '@/server/features/character/commands';

/** The kind of entry that a procedure appends, where that is not its own name. */
const KINDS: Record<string, string> = {
  typeRolls: 'typed-roll',
  approveRolls: 'approve-roll',
  markDead: 'retire',
  takeBenefit: 'benefit',
  giveBackBenefit: 'remove-benefit',
};

interface Sent {
  rolls?: object[];
  targets?: number[];
  texts?: object;
}

function isMadeBy(entry: Entry, { path, input }: Operation): boolean {
  const name = path.slice(path.indexOf('.') + 1);
  const kind = KINDS[name] ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const { rolls, targets, texts, ...rest } = input as Sent;
  const given: Record<string, unknown> = { ...rest, ...rolls?.[0], ...(targets && { target: targets[0] }) };
  // No entry holds words, so it cannot show whose were saved.
  if (entry.kind !== kind || texts) return false;
  return Object.entries(entry).every(([key, value]) => given[key] === undefined || dequal(given[key], value));
}

/** Whether the entries that are new since a command was first sent hold it, with nobody else's after it. */
export function wasCarriedOut(op: Operation, since: readonly Entry[]): boolean {
  const own = since.find((entry) => isMadeBy(entry, op));
  return !!own && since.every(({ seq, by }) => seq < own.seq || by === own.by);
}

/** Whether the call was to end an offer or a connection, and that is now over. */
export function hasEnded({ path, input }: Operation, { character }: Partial<Outcome>): boolean {
  if (path !== 'connection.decline' && path !== 'connection.end') return false;
  const { connectionId } = input as { connectionId: string };
  const { state } = character?.connections?.all.find(({ id }) => id === connectionId) ?? {};
  return state !== 'offered' && state !== 'accepted';
}
