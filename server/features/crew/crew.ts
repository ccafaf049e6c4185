import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { momentsOf, type CrewLife, type CrewView } from '@/lib/views/crew';
import type { Reaction } from '@/lib/views/reactions';
import { SEATED, type Seat } from '../../access/seats';
import { ON_SHOW } from '../../access/table';
import type { Db } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import type { Runtime } from '../../runtime';
import { loadCharacter } from '../character/character-cache';
import { NAMED, nameOf } from '../character/character-list';
import { headOf } from '../character/crew-news';

/** One damaged ledger must not hide the rest of the crew. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

async function readLives(db: Db, campaignId: string): Promise<CrewLife[]> {
  const rows = await db.character.findMany({
    where: { campaignId, ...ON_SHOW },
    orderBy: { updatedAt: 'desc' },
    take: LIMITS.tableLives,
    select: {
      ownerId: true,
      headline: true,
      ledger: { select: { id: true, length: true, head: true, ...NAMED.ledger.select } },
      reactions: { where: { member: SEATED } },
    },
  });
  const characters = await Promise.all(
    rows.map(({ ledger }) => loadCharacter(db, ledger).catch(unlessDamaged)),
  );
  const lives: CrewLife[] = [];
  for (const [place, row] of rows.entries()) {
    const character = characters[place];
    if (!character) continue;
    const reactionsTo = (seq: number): [string, Reaction][] =>
      row.reactions.flatMap((given) => (given.seq === seq ? [[given.memberId, given.kind as Reaction]] : []));
    const moments = await inTimeSlice(() => momentsOf(character));
    lives.push({
      ...headOf({ ...row, character, name: nameOf(row) }),
      moments: moments.map((moment) => ({
        ...moment,
        reactions: Object.fromEntries(reactionsTo(moment.seq)),
      })),
    });
  }
  return lives;
}

/** The lives that changed last come first. */
export async function viewCrew({ db, presence }: Runtime, { campaignId }: Seat): Promise<CrewView> {
  const lives = await readLives(db, campaignId);
  const members = await db.member.findMany({
    where: { campaignId, ...SEATED },
    select: { id: true, userId: true },
  });
  return { lives, here: presence.among(campaignId, members) };
}
