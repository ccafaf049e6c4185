import { dequal } from 'dequal/lite';
import { isFromElsewhere } from '@/lib/engine/character/bringing';
import { recall, type Character, type Status } from '@/lib/engine/character/character';
import { underWay } from '@/lib/engine/character/phase';
import type { Chapter } from '@/lib/engine/life';
import { storyToneOf } from '@/lib/engine/tone';
import { LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { logOf, type RollLine } from './log';
import type { Reaction } from './reactions';

// What an open table shows of each life. It is built field by field, and from no text but the character's name.

/** A roll, or a choice that the story tells of. */
export interface LifeMoment extends Pick<
  RollLine,
  'seq' | 'at' | 'title' | 'outcome' | 'story' | 'tone' | 'effects' | 'trends'
> {
  /** The title of its chapter. */
  chapter: string;
  roll?: Pick<RollLine, 'source' | 'dice' | 'faces' | 'reading' | 'total'>;
}

export interface CrewMoment extends LifeMoment {
  /** By member. */
  reactions: Record<string, Reaction>;
}

/** Whose life it is, and where it has got to. */
export interface LifeHead {
  characterId: string;
  ownerId: string;
  name: string;
  headline: string;
  status: Status;
  /** Set if it died in service. */
  dead?: true;
  brought: boolean;
  /** Null once the life is complete, and so is any open phase. */
  chapter: Pick<Chapter, 'id' | 'title'> | null;
  /** The length of its ledger, which orders the news of it. */
  length: number;
}

export interface CrewLife extends LifeHead {
  /** In the order of the life. */
  moments: CrewMoment[];
}

export interface CrewView {
  lives: CrewLife[];
  /** The members who have the crew on a screen. */
  here: string[];
}

/** What has become of a life since its ledger had the length `since`. */
export interface LifeUpdate {
  head: LifeHead;
  since: number;
  /** The `seq` of each moment to take away, and the moments to put after those that are left. */
  gone: number[];
  added: LifeMoment[];
  /** Set if the skills that it brings to the crew have changed. */
  skills?: true;
}

/** The latest moments that stand. Those from before it was brought in did not happen at this table. */
export const momentsOf = memo((character: Character): LifeMoment[] => {
  const log = logOf(character, {});
  const moments = recall(underWay(character)).trail.flatMap(({ entry, prompt, chapter }): LifeMoment | [] => {
    if (isFromElsewhere(character, entry.seq)) return [];
    const line = log[entry.seq];
    if (line?.kind !== 'roll' && (line?.kind !== 'answer' || line.story.length === 0)) return [];
    const { seq, at, title, outcome, story, effects, trends } = line;
    const tone = storyToneOf({ entry, prompt, story });
    const moment = { seq, at, chapter: chapter.title, title, outcome, story, tone, effects, trends };
    if (line.kind === 'answer') return moment;
    const { source, dice, faces, reading, total } = line;
    return Object.assign(moment, { roll: { source, dice, faces, reading, total } });
  });
  return moments.slice(-LIMITS.tableMoments);
});

export function momentChanges(
  before: readonly LifeMoment[],
  after: readonly LifeMoment[],
): Pick<LifeUpdate, 'gone' | 'added'> {
  const start = before.findIndex(({ seq }) => seq === after[0]?.seq);
  const dropped = Math.max(start, 0);
  const differs = after.findIndex((moment, place) => !dequal(moment, before[dropped + place]));
  const kept = differs < 0 ? after.length : differs;
  const gone = [...before.slice(0, dropped), ...before.slice(dropped + kept)].map(({ seq }) => seq);
  return { gone, added: after.slice(kept) };
}
