import { LIMITS } from '@/lib/limits';
import type { CrewLife, CrewView } from '@/lib/views/crew';
import type { CampaignView } from '@/server/features/campaign/campaigns';

export interface CrewMember {
  id: string;
  name: string;
  here: boolean;
  /** The life that they are making, or else the one that changed last. */
  life?: CrewLife;
  /** Where they have got to, in words and as a share of the book's chapters. */
  place: string;
  done: number;
}

function progressOf({ system }: CampaignView, life?: CrewLife): Pick<CrewMember, 'place' | 'done'> {
  if (!life) return { place: 'Not started', done: 0 };
  const { chapter, status } = life;
  if (life.dead) return { place: 'Died in service', done: 0 };
  if (status === 'approved') return { place: chapter?.title ?? 'Signed on', done: 1 };
  if (status === 'submitted') return { place: 'With the GM', done: 1 };
  if (!chapter) return { place: 'Finishing up', done: 1 };
  const before = system.chapters.findIndex(({ id }) => id === chapter.id);
  // A starting level's chapters come after all the book's.
  return { place: chapter.title, done: before < 0 ? 1 : (before + 0.5) / system.chapters.length };
}

/** The players, in the order that they joined, so that nobody changes place. */
export function crewMembers(campaign: CampaignView, { lives, here }: CrewView): CrewMember[] {
  const players = campaign.members
    .filter(({ role }) => role === 'player')
    .map(({ id, name }) => {
      const own = lives.filter(({ ownerId }) => ownerId === id);
      const life = own.find(({ status, dead }) => status === 'draft' && !dead) ?? own[0];
      return { id, name, here: here.includes(id), life, ...progressOf(campaign, life) };
    });
  // At a crowded table, a player with no life on show may well have one.
  const crowded = players.length > LIMITS.tableLives || lives.length >= LIMITS.tableLives;
  return crowded ? players.filter(({ life }) => life) : players;
}
