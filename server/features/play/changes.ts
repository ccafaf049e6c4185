import { checkChanges, checkPartyChanges } from '@/lib/engine/play/condition';
import { PARTY, type PlayChange } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import { Refusal } from '@/lib/refusal';
import { lockHolders } from '../../db/holders';
import type { Queries } from '../../db/transact';
import { loadAhead } from '../character/character-cache';
import { namesIn } from '../character/play-totals';
import { readHolder, readPartyHolder } from './holders';

// What moves add to running totals, and take back. Each write is judged against the totals that it is written to.

interface PlayRef {
  id: number;
  campaignId: string;
}

export const holdersOf = (changes: readonly PlayChange[]): string[] => [
  ...new Set(changes.map(({ character }) => character)),
];

/** Gives a refusal the names that its sentence stands for, after any `preface`. */
export async function refusingByName<Result>(
  db: Queries,
  campaignId: string,
  work: () => Promise<Result>,
  preface = '',
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(preface + withNames(error.message, await namesIn(db, campaignId, [error.message])));
  }
}

async function check(tx: Queries, campaignId: string, changes: readonly PlayChange[]): Promise<void> {
  loadAhead(
    tx,
    holdersOf(changes).flatMap((id) => (id === PARTY ? [] : { id })),
  );
  for (const id of holdersOf(changes)) {
    const own = changes.filter(({ character }) => character === id);
    if (id === PARTY) {
      const { rules, party } = await readPartyHolder(tx, campaignId);
      checkPartyChanges(rules, party, own);
    } else {
      const { rules, actor, finished } = await readHolder(tx, id);
      if (finished) checkChanges(rules, actor, own);
      // Without a whole sheet there is no telling whether it still has what another would gain.
      else if (changes.some(({ character, amount }) => character !== id && amount > 0))
        throw new Refusal('One of the characters is being made again, so nothing can pass from it for now.');
    }
  }
}

/** `actorId` is the character whose sheet the move was planned from, changed or not. */
export async function addChanges(
  tx: Queries,
  { id: playId, campaignId, actorId }: PlayRef & { actorId?: string },
  changes: readonly PlayChange[],
): Promise<void> {
  await lockHolders(tx, campaignId, [...new Set([...holdersOf(changes), ...(actorId ? [actorId] : [])])]);
  if (changes.length === 0) return;
  await refusingByName(tx, campaignId, () => check(tx, campaignId, changes));
  await tx.playChange.createMany({
    data: changes.map(({ character, id: total, amount }) => ({
      playId,
      ...(character === PARTY ? { partyId: campaignId } : { characterId: character }),
      total,
      amount,
    })),
  });
}

/** Takes back all that a move changed, or none of it. Resolves to whose totals those were. */
export async function takeBackChanges(tx: Queries, { id: playId, campaignId }: PlayRef): Promise<string[]> {
  const rows = await tx.playChange.findMany({ where: { playId } });
  const changes = rows.map(({ characterId, total, amount }) => ({
    character: characterId ?? PARTY,
    id: total,
    amount: -amount,
  }));
  await lockHolders(tx, campaignId, holdersOf(changes));
  const preface = 'That cannot be taken back while later changes depend on it. ';
  await refusingByName(tx, campaignId, () => check(tx, campaignId, changes), preface);
  await tx.playChange.updateMany({ where: { playId }, data: { amount: 0 } });
  return holdersOf(changes);
}
