import { Refusal } from '@/lib/refusal';
import type { Campaign, Member } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { yieldToEventLoop } from '../../pauses';
import { playFilter, roleOf } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { characterFile } from '../character/character-views';
import { STANDING } from '../character/stored-connections';
import { readPortrait } from '../sheets/portraits';
import { findPlays } from '../play/feed';
import { policyOf } from '../../access/policy';
import { characterTexts, earlierNotesBy, playsRejectedBy, reasonsBy } from './authored-texts';

// Put together field by field, like every view. Someone who has left a campaign can no longer read it, so of that
// one they get only what they wrote and rolled themselves.

type Seat = Member & { campaign: Campaign };

type Listing = (db: Db, seat: Seat) => AsyncGenerator<object>;

const PLAYS_AT_ONCE = 50;

async function* memberships(_: Db, seat: Seat): ReturnType<Listing> {
  const { id, campaignId, campaign, role, owns, attempts, mulligans, createdAt, leftAt } = seat;
  const about = { campaign: leftAt ? undefined : campaign.name, system: campaign.system };
  yield { id, campaignId, ...about, role, owns, attempts, mulligans, joinedAt: createdAt, leftAt };
}

async function* campaigns(db: Db, { owns, campaign }: Seat): ReturnType<Listing> {
  if (!owns) return;
  const { id, name, briefing, gmNotes, archived, createdAt } = campaign;
  const { rules } = await currentGame(db, id);
  const draft = await db.packDraft.findUnique({ where: { campaignId: id } });
  const packDraft: unknown = draft && JSON.parse(draft.json);
  const characterNotes = await db.character.findMany({
    where: { campaignId: id, gmNotes: { not: '' } },
    select: { id: true, gmNotes: true },
  });
  const about = { id, name, briefing, gmNotes, archived, createdAt };
  yield { ...about, policy: policyOf(campaign), rules, packDraft, characterNotes };
}

async function recordOf(db: Db, seat: Seat, id: string): Promise<object> {
  const { id: ownerId, leftAt } = seat;
  const own = async (): Promise<object> => {
    const texts = await db.text.findMany({ where: { ledgerId: id, ...characterTexts(ownerId) } });
    return { texts: Object.fromEntries(texts.map((text) => [text.id, text.value])) };
  };
  if (leftAt) return own();
  try {
    // The portrait goes beside the file, where a character without one has it too.
    const { portrait, ...file } = await characterFile(db, { id: ownerId, role: roleOf(seat) }, id);
    return { file };
  } catch (error) {
    // One damaged ledger must not fail the whole export.
    if (error instanceof Refusal) return { ...(await own()), problem: error.message };
    throw error;
  }
}

async function* characters(db: Db, seat: Seat): ReturnType<Listing> {
  const where = { ownerId: seat.id };
  for (const { id, npc } of await db.character.findMany({
    where,
    orderBy: { attempt: 'asc' },
    select: { id: true, npc: true },
  })) {
    const portrait = await readPortrait(db, id);
    yield { id, campaignId: seat.campaignId, npc, ...(await recordOf(db, seat, id)), portrait };
  }
}

async function* rollsInPlay(db: Db, seat: Seat): ReturnType<Listing> {
  const { id: memberId, campaignId, leftAt } = seat;
  const ledger = { memberId, ...playFilter({ role: roleOf(seat) }).ledger };
  for (let before: number | undefined; ;) {
    const plays = await findPlays(db, { ledger, id: { lt: before } }, PLAYS_AT_ONCE);
    for (const { ledgerId, seq, label, title, result, entries, actor, targets, rejection } of plays) {
      const others = !leftAt && { actor, targets, rejection };
      yield { campaignId, ledgerId, seq, label, title, result, entries, ...others };
    }
    if (plays.length < PLAYS_AT_ONCE) return;
    before = plays.at(-1)?.id;
  }
}

async function* reasons(db: Db, seat: Seat): ReturnType<Listing> {
  const { campaignId } = seat;
  for (const { ledgerId, value } of await reasonsBy(db, seat)) yield { campaignId, ledgerId, text: value };
  for (const where of await playsRejectedBy(db, seat)) {
    const play = await db.play.findFirst({ where, select: { rejection: true } });
    yield { campaignId, ledgerId: where.ledgerId, text: play?.rejection };
  }
}

async function* earlierNotes(db: Db, seat: Seat): ReturnType<Listing> {
  for (const { ledgerId, value } of await db.text.findMany({ where: earlierNotesBy(seat) }))
    yield { campaignId: seat.campaignId, characterId: ledgerId, text: value };
}

async function* reactions(db: Db, { id: memberId, campaignId }: Seat): ReturnType<Listing> {
  for (const { characterId, seq, kind } of await db.reaction.findMany({ where: { memberId } }))
    yield { campaignId, characterId, seq, reaction: kind };
}

async function* comments(db: Db, { id: authorId, campaignId }: Seat): ReturnType<Listing> {
  for (const { characterId } of await db.comment.groupBy({ by: ['characterId'], where: { authorId } })) {
    const thread = await db.comment.findMany({ where: { authorId, characterId }, orderBy: { id: 'asc' } });
    for (const { text, createdAt } of thread) yield { campaignId, characterId, text, createdAt };
  }
}

/** The parts that the member's characters have offered, whether accepted yet or not. */
async function* connections(db: Db, { id: ownerId, campaignId }: Seat): ReturnType<Listing> {
  const rows = await db.connection.findMany({ where: { from: { ownerId }, ...STANDING } });
  for (const { fromId, toId, event, line, state } of rows)
    yield { campaignId, characterId: fromId, with: toId, event, line, state };
}

const LISTS = {
  memberships,
  campaigns,
  characters,
  rollsInPlay,
  reasons,
  comments,
  earlierNotes,
  reactions,
  connections,
};

/** A campaign that is deleted meanwhile must not fail the whole export. */
async function* unlessDeleted(db: Db, seat: Seat, list: Listing): ReturnType<Listing> {
  try {
    await yieldToEventLoop();
    yield* list(db, seat);
  } catch (error) {
    if ((await db.member.count({ where: { id: seat.id } })) > 0) throw error;
  }
}

/** One JSON document, in pieces: every character file holds its pack, so the whole may not fit in memory. */
export async function* accountExport(db: Db, id: string): AsyncGenerator<string> {
  const { members, ...account } = await db.user.findUniqueOrThrow({
    where: { id },
    select: {
      name: true,
      login: true,
      discordId: true,
      mentionId: true,
      createdAt: true,
      members: { include: { campaign: true }, orderBy: { createdAt: 'asc' } },
    },
  });
  yield `{"format":"muster-account","version":1,"account":${JSON.stringify(account)}`;
  for (const [name, list] of Object.entries(LISTS)) {
    yield `,\n"${name}":[`;
    let comma = '';
    for (const seat of members) {
      for await (const item of unlessDeleted(db, seat, list)) {
        await yieldToEventLoop();
        yield `${comma}\n${JSON.stringify(item)}`;
        comma = ',';
      }
    }
    yield ']';
  }
  const names = await db.text.findMany({ where: { authorId: id }, distinct: 'value' });
  yield `,\n"broughtNames":${JSON.stringify(names.map(({ value }) => value))}}\n`;
}
