import type { Entry } from '@/lib/ledger/entries';
import { reasonId } from '@/lib/ledger/file';
import type { Member, Prisma, Text } from '../../db/generated/client';
import type { Db } from '@/server/db/transact';
import { earlierNotesId, UNKNOWN_AUTHOR } from '../character/private-texts';

// A reason does not record its author, so the author is read from the entry that it belongs to.

type Author = Pick<Member, 'id' | 'campaignId'>;

const A_REASON = { id: { startsWith: 'reason/' } };

/** The name, notes and other texts of the characters that a member plays. */
export const characterTexts = (ownerId: string): Prisma.TextWhereInput => ({
  ledger: { character: { ownerId } },
  authorId: null,
  NOT: [A_REASON, { id: { startsWith: earlierNotesId('') } }],
});

/** A member's notes on the characters that they no longer play. */
export const earlierNotesBy = ({ id, campaignId }: Author): Prisma.TextWhereInput => ({
  ledger: { campaignId },
  id: earlierNotesId(id),
});

/** Entries are stored as canonical JSON, so a substring search finds a field. */
const withField = (name: string, value: string): Prisma.EntryWhereInput => ({
  json: { contains: `"${name}":${JSON.stringify(value)}` },
});

/** The notes of no known author that may be a member's, since they have played the character. */
export const notesPossiblyBy = ({ id, campaignId }: Author): Prisma.TextWhereInput => ({
  id: earlierNotesId(UNKNOWN_AUTHOR),
  ledger: {
    campaignId,
    OR: [
      { character: { OR: [{ openerId: id }, { ownerId: id }] } },
      { entries: { some: withField('to', id) } },
    ],
  },
});

/** What a member has written beside their requests and verdicts, on anyone's character. */
export async function reasonsBy(db: Db, { id, campaignId }: Author): Promise<Text[]> {
  const entries = await db.entry.findMany({
    where: { ledger: { campaignId, texts: { some: A_REASON } }, ...withField('by', id) },
    select: { ledgerId: true, seq: true },
  });
  const theirs = new Set(entries.map(({ ledgerId, seq }) => `${ledgerId} ${reasonId(seq)}`));
  const reasons = await db.text.findMany({ where: { ledger: { campaignId }, ...A_REASON } });
  return reasons.filter((text) => theirs.has(`${text.ledgerId} ${text.id}`));
}

/** The rolls in play that a member has rejected, each of which holds their reason. */
export async function playsRejectedBy(
  db: Db,
  { id, campaignId }: Author,
): Promise<{ ledgerId: string; seq: number }[]> {
  const entries = await db.entry.findMany({
    where: { ledger: { campaignId }, AND: [withField('by', id), withField('kind', 'reject-move')] },
  });
  return entries.map(({ ledgerId, json }) => ({
    ledgerId,
    seq: (JSON.parse(json) as Entry & { target: number }).target,
  }));
}
