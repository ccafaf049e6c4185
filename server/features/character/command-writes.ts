import { diedInService } from '@/lib/engine/character/death';
import { isDead, PHASE_KINDS } from '@/lib/engine/character/phase';
import { rulesHashOf } from '@/lib/engine/system';
import type { Entry } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { checkRevival, spendMulligan } from '../../access/allowances';
import { SEATED, type Seat } from '../../access/seats';
import { storeCommand } from '../../db/characters';
import type { News } from '../../db/news';
import type { Db, Queries, Work } from '../../db/transact';
import { storeRules } from '../rules/pinned-rules';
import { countAfresh, countAsBefore } from './attempts/deaths';
import { cacheCharacter, tipOf } from './character-cache';
import { crewNews, lostMoments } from './crew-news';
import { rollChanges, summaryOf } from './derived-rows';
import { connectionWrites } from './ending-connections';
import { holdNews } from './holding';
import { handNotesOver } from './moving-notes';
import type { StoredCharacter } from './stored-character';
import { storeTexts } from './texts';
import { releasesPlayer } from './turns';

async function repin(
  tx: Queries,
  before: StoredCharacter,
  { id, character }: StoredCharacter,
): Promise<void> {
  const { game } = character.standing;
  await storeRules(tx, game);
  const pin = { characterId: id, rulesHash: rulesHashOf(before.character.standing.game) };
  await tx.formerPin.upsert({ where: { characterId_rulesHash: pin }, create: pin, update: {} });
  await tx.character.updateMany({ where: { id }, data: { rulesHash: rulesHashOf(game) } });
}

async function handOver(
  tx: Queries,
  { id, campaignId, ownerId }: StoredCharacter,
  to: string,
): Promise<void> {
  if ((await tx.member.count({ where: { id: to, campaignId, ...SEATED } })) === 0) {
    throw new Refusal('A character can be handed only to a member of its campaign.');
  }
  await tx.character.updateMany({ where: { id }, data: { ownerId: to } });
  await handNotesOver(tx, id, ownerId, to);
  await tx.roll.updateMany({ where: { ledgerId: id }, data: { ownerId: to } });
  await tx.share.deleteMany({ where: { characterId: id } });
}

function extraWritesFor(
  entry: Entry,
  seat: Seat,
  before: StoredCharacter,
  after: StoredCharacter,
): Work<void>[] {
  if (entry.kind === 'mulligan') return [(tx) => spendMulligan(tx, seat)];
  if (entry.kind === 'repin') return [(tx) => repin(tx, before, after)];
  if (entry.kind === 'retire' && entry.dead && !after.npc)
    return [(tx, announce) => countAfresh(tx, announce, after.ownerId)];
  if (entry.kind === 'reinstate' && isDead(before.character) && !after.npc)
    return [(tx, announce) => countAsBefore(tx, announce, after.ownerId)];
  if (entry.kind === 'refuse')
    return [
      async (tx) =>
        void (await tx.character.updateMany({ where: { id: after.id }, data: { refused: true } })),
    ];
  if (entry.kind === 'hand-over') return [(tx) => handOver(tx, before, entry.to)];
  return [];
}

/** A death gives its player an attempt back, and a return to life takes it again. */
function deathWrites(seat: Seat, before: StoredCharacter, after: StoredCharacter): Work<void>[] {
  const died = diedInService(after.character);
  if (died === diedInService(before.character)) return [];
  return [
    async (tx, announce) => {
      if (!died) await checkRevival(tx, seat);
      announce({ scope: 'campaign', campaignId: seat.campaignId });
    },
  ];
}

function newsOf({ userId }: Seat, before: StoredCharacter, after: StoredCharacter, added: Entry[]): News[] {
  const { id: characterId, campaignId, npc } = after;
  const { head, length } = tipOf(after.character);
  // Who is in the party, what they bring to it, and who may see the character, is news for the whole campaign.
  // A step of a phase leaves all that as it was.
  const inParty =
    [before, after].some(({ character }) => character.status === 'approved') &&
    !(after.character.phase && added.every(({ kind }) => PHASE_KINDS.has(kind)));
  const news: News =
    !npc && (inParty || before.ownerId !== after.ownerId)
      ? { scope: 'campaign', campaignId }
      : { scope: 'character', campaignId, characterId, head, length };
  // The member's count of mulligans has changed.
  return added.some(({ kind }) => kind === 'mulligan') ? [news, { scope: 'user', userId }] : [news];
}

/** Stores the difference between the two, provided that the ledger still ends where `before` was read. */
export async function appendCommand(
  db: Db,
  seat: Seat,
  before: StoredCharacter,
  after: StoredCharacter,
  written: Texts,
): Promise<void> {
  const { id, campaignId, npc, character } = after;
  const entries = character.entries.slice(before.character.entries.length);
  const extraWrites = entries.flatMap((entry) => extraWritesFor(entry, seat, before, after));
  extraWrites.push(...deathWrites(seat, before, after), ...connectionWrites(before, after));
  if (Object.keys(written).length > 0) extraWrites.push((tx) => storeTexts(tx, id, written));
  const summary = summaryOf(character, after.texts);
  const shown = { ...after, name: after.texts.name ?? '', headline: summary.headline };
  await storeCommand(db, {
    ledger: { id, head: before.headAsRead },
    entries,
    nextKey: after.secretKey(),
    summary,
    lostMoments: lostMoments(before.character, character),
    released: seat.id === after.ownerId ? false : releasesPlayer(seat, before, after) || null,
    rolls: npc ? undefined : rollChanges(campaignId, before.character, character),
    extraWrites,
    news: [
      ...newsOf(seat, before, after, entries),
      ...crewNews(seat, before.character, shown),
      ...holdNews(seat, before, after),
    ],
  });
  cacheCharacter(character);
}
