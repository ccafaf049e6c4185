import type { CharacterFile } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { forbidden, NOT_NPC, SEATED, seatAtCharacter, type Seat } from '../../access/seats';
import type { Db } from '../../db/transact';
import { NAMED, summarise, type CharacterSummary } from '../character/character-list';
import { characterFile } from '../character/character-views';
import { lookOf } from '../rules/systems';
import { isSameGame } from './outline';

// The characters that a member has in other campaigns on this server.

export interface Candidate extends Pick<CharacterSummary, 'id' | 'name' | 'headline' | 'status'> {
  /** The name of the campaign that it is in. */
  campaign: string;
}

const MAX_SHOWN = 100;

const LOOK = { system: true, gameLook: true } as const;

/** Those of this campaign's game that a GM has approved and that are alive, the latest to change first. */
export async function listCandidates(db: Db, { campaignId, userId }: Seat): Promise<Candidate[]> {
  const campaign = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: LOOK,
  });
  const rows = await db.character.findMany({
    where: {
      owner: { userId, ...SEATED },
      campaign: { system: campaign.system, id: { not: campaignId } },
      status: { in: ['approved', 'retired'] },
      dead: false,
      ...NOT_NPC,
    },
    orderBy: { updatedAt: 'desc' },
    take: MAX_SHOWN,
    include: { ...NAMED, campaign: { select: { name: true, ...LOOK } } },
  });
  return rows
    .filter((row) => isSameGame(lookOf(row.campaign), lookOf(campaign)))
    .map((row) => {
      const { id, name, headline, status } = summarise(row);
      return { id, name, headline, status, campaign: row.campaign.name };
    });
}

/** The file that its player could download. Its campaign may be archived. */
export async function ownFile(db: Db, { campaignId, userId }: Seat, id: string): Promise<CharacterFile> {
  const { seat, ownerId } = await seatAtCharacter(db, userId, id);
  if (seat.id !== ownerId) throw forbidden('Only its own player can bring a character in.');
  if (seat.campaignId === campaignId) throw new Refusal('That character is in this campaign already.');
  return characterFile(db, seat, id);
}
