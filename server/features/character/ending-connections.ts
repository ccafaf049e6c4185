import type { Character } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { isEventGone } from '@/lib/engine/character/events';
import { perform } from '@/lib/engine/character/perform';
import { isBuiltOn } from '@/lib/engine/character/seals';
import { HOST, type Entry, type Stamp } from '@/lib/ledger/entries';
import { Refusal } from '@/lib/refusal';
import type { Connection as Row } from '../../db/generated/client';
import { appendEntries } from '../../db/ledgers';
import { executeIn, type Queries, type Work } from '../../db/transact';
import { loadCharacter } from './character-cache';
import { progressOf } from './derived-rows';
import type { StoredCharacter } from './stored-character';
import { involving, otherOf, STANDING, type Ending, type StoredConnection } from './stored-connections';

// A connection ends on both sides in the transaction that causes it, and takes its benefits out of both ledgers.

/** A benefit that approved growth rests on stays. */
const withoutBenefits = (character: Character, ended: readonly { id: string }[], stamp: Stamp): Character =>
  character.standing.benefits
    .filter(({ connection }) => ended.some(({ id }) => id === connection))
    .reduce(
      (so, { seq }) =>
        isBuiltOn(so, seq) ? so : perform(so, { kind: 'remove-benefit', target: seq }, stamp),
      character,
    );

async function removeBenefits(tx: Queries, id: string, ended: readonly Row[]): Promise<void> {
  const ledger = await tx.ledger.findUniqueOrThrow({ where: { id } });
  try {
    const before = await loadCharacter(tx, ledger);
    const after = withoutBenefits(before, ended, { at: new Date().toISOString(), by: HOST });
    if (after === before) return;
    await appendEntries(executeIn(tx), ledger, after.entries.slice(ledger.length));
    // An open phase may now have a choice to make again.
    if (before.phase) await tx.character.update({ where: { id }, data: progressOf(after) });
  } catch (error) {
    // A damaged ledger takes no entry, and must not keep the other player tied to it.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Ends connections because of the character `id`, and leaves word for the other side. */
export async function endConnections(
  tx: Queries,
  id: string,
  rows: readonly Row[],
  why: (row: Row) => Ending | undefined,
): Promise<void> {
  for (const row of rows) {
    const where = { id: row.id };
    // An offer that is taken back is no news.
    if (row.state === 'offered' && row.fromId === id) await tx.connection.delete({ where });
    else {
      const data = { state: why(row), unreadBy: otherOf(row, id), event: '', line: '' };
      await tx.connection.update({ where, data });
    }
  }
}

/** Each ledger is loaded once, and so never with entries that are not yet committed. */
export async function removeBenefitsOf(tx: Queries, rows: readonly Row[], except?: string): Promise<void> {
  const sides = rows.flatMap(({ state, fromId, toId }) => (state === 'accepted' ? [fromId, toId] : []));
  for (const id of new Set(sides)) if (id !== except) await removeBenefits(tx, id, rows);
}

/** For a member who leaves. Their characters' connections end, whatever the status of either side. */
export async function endConnectionsOfMember(tx: Queries, ownerId: string): Promise<void> {
  const rows = await tx.connection.findMany({
    where: { ...STANDING, OR: [{ from: { ownerId } }, { to: { ownerId } }] },
    include: { from: { select: { ownerId: true } } },
  });
  await removeBenefitsOf(tx, rows);
  for (const row of rows)
    await endConnections(tx, row.from.ownerId === ownerId ? row.fromId : row.toId, [row], () => 'gone');
}

function whyLost(
  character: Character,
  { state, own, eventId }: { state: string } & Pick<StoredConnection, 'own' | 'eventId'>,
): Ending | undefined {
  const { status } = character;
  if (state !== 'offered' && state !== 'accepted') return undefined;
  // One that has retired or died keeps its past, and can be brought back.
  const isOver = status === 'retired' || diedInService(character);
  if (status === 'abandoned' || (isOver && state === 'offered')) return 'gone';
  return own && isEventGone(character, eventId) ? 'rewritten' : undefined;
}

/** The character after a command, less the connections that the command has cost it, and their benefits. */
export function withoutLostConnections(stored: StoredCharacter, stamp: Stamp): StoredCharacter {
  const lost = stored.connections.filter((connection) => whyLost(stored.character, connection));
  if (lost.length === 0) return stored;
  return {
    ...stored,
    character: withoutBenefits(stored.character, lost, stamp),
    connections: stored.connections.filter((connection) => !lost.includes(connection)),
  };
}

/** These could cost a connection that was offered after the character was read. */
const UNSETTLING: readonly Entry['kind'][] = [
  'undo',
  'mulligan',
  'reject-roll',
  'rewind',
  'reopen',
  'set-roll',
  'repin',
  'refuse',
  'abandon',
  'retire',
];

/** The other half of `withoutLostConnections`: what the command's transaction does to the rows and to the partners. */
export function connectionWrites(before: StoredCharacter, after: StoredCharacter): Work<void>[] {
  const { id, campaignId, npc, character } = after;
  const added = character.entries.slice(before.character.entries.length);
  const writes = added.flatMap((entry): Work<void>[] =>
    entry.kind === 'benefit' ? [(tx) => holdConnection(tx, entry.connection)] : [],
  );
  const mayLose =
    after.connections !== before.connections ||
    diedInService(character) ||
    added.some(({ kind }) => UNSETTLING.includes(kind));
  if (npc || !mayLose) return writes;
  const endLost: Work<void> = async (tx, announce) => {
    const why = (row: Row): Ending | undefined => whyLost(character, { ...row, own: row.fromId === id });
    const lost = (await tx.connection.findMany({ where: involving(id) })).filter(why);
    await removeBenefitsOf(tx, lost, id);
    await endConnections(tx, id, lost, why);
    if (lost.length > 0) announce({ scope: 'campaign', campaignId });
  };
  return [...writes, endLost];
}

/** Locks the row, so that a benefit and the end of its connection cannot pass each other. */
async function holdConnection(tx: Queries, id: string): Promise<void> {
  const held = { state: 'accepted' };
  if ((await tx.connection.updateMany({ where: { id, ...held }, data: held })).count === 0)
    throw new Refusal('That connection has ended, so it earns nothing.');
}
