import { LIMITS } from '@/lib/limits';
import type { CrewMoment, CrewView, LifeUpdate } from './crew';
import type { ReactionUpdate } from './reactions';

/** What live news says of the crew. */
export interface CrewUpdate {
  life?: LifeUpdate;
  reaction?: ReactionUpdate;
  here?: string[];
}

function withLife(crew: CrewView, { head, since, gone, added }: LifeUpdate): CrewView | undefined {
  const held = crew.lives.find(({ characterId }) => characterId === head.characterId);
  // A life that died in service is on show until its player has another under way.
  const others = crew.lives.filter(
    (life) => life !== held && !(life.dead && !head.dead && life.ownerId === head.ownerId),
  );
  if (held && held.length !== since) return held.length >= head.length ? crew : undefined;
  if (head.status === 'abandoned' || head.status === 'retired') return { ...crew, lives: others };
  // At a crowded table, a life that was left out joins with only its new moments. Reading again would have no end.
  if (!held && since > 0 && others.length < LIMITS.tableLives) return undefined;

  const before = held?.moments ?? [];
  const reactionsTo = (seq: number): CrewMoment['reactions'] =>
    before.find((moment) => moment.seq === seq)?.reactions ?? {};
  const moments = [
    ...before.filter(({ seq }) => !gone.includes(seq)),
    ...added.map((moment) => ({ ...moment, reactions: reactionsTo(moment.seq) })),
  ];
  return { ...crew, lives: [{ ...head, moments }, ...others] };
}

function withReaction(crew: CrewView, update: ReactionUpdate): CrewView | undefined {
  const { characterId, seq, memberId, reaction } = update;
  const held = crew.lives.find((life) => life.characterId === characterId);
  if (!held) return crew;
  if (held.length <= seq) return undefined;
  const moments = held.moments.map((moment) => {
    if (moment.seq !== seq) return moment;
    const { [memberId]: earlier, ...others } = moment.reactions;
    return { ...moment, reactions: reaction ? { ...others, [memberId]: reaction } : others };
  });
  return { ...crew, lives: crew.lives.map((life) => (life === held ? { ...held, moments } : life)) };
}

/** The crew after some news. Undefined if it must be read again: the news says no more, or earlier news was missed. */
export function updatedCrew(crew: CrewView, { life, reaction, here }: CrewUpdate): CrewView | undefined {
  if (life) return withLife(crew, life);
  if (reaction) return withReaction(crew, reaction);
  return here && { ...crew, here };
}
