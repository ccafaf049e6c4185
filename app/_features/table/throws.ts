import type { CrewLife, CrewMoment, CrewView } from '@/lib/views/crew';

/** What has the stage at one time: a roll, or several plain ones of one press, such as a set of attributes. */
export interface Throw {
  key: string;
  life: CrewLife;
  rolls: CrewMoment[];
  /** The last of them. */
  moment: CrewMoment;
}

/** As many as can be read side by side. */
const MAX_JOINED = 6;

/** A longer queue would leave the screen far behind the players, so its oldest plain throws go straight to the stories. */
const MAX_QUEUED = 40;

const isBare = ({ story, tone }: CrewMoment): boolean => story.length === 0 && tone === 'plain';

function throwsIn(life: CrewLife): Throw[] {
  const throws: Throw[] = [];
  for (const moment of life.moments.filter(({ roll }) => roll)) {
    const last = throws.at(-1);
    const joins =
      last?.moment.at === moment.at && last.rolls.length < MAX_JOINED && [last.moment, moment].every(isBare);
    const earlier = (joins && throws.pop()?.rolls) || [];
    throws.push({ key: `${life.characterId} ${moment.seq}`, life, rolls: [...earlier, moment], moment });
  }
  return throws;
}

/** In the order that they landed. */
export const throwsOf = ({ lives }: Pick<CrewView, 'lives'>): Throw[] =>
  lives.flatMap(throwsIn).sort((one, other) => one.moment.at.localeCompare(other.moment.at));

/** The throws that are still to have their turn. */
export function queueOf(throws: readonly Throw[], shown: ReadonlySet<string>): Throw[] {
  const waiting = throws.filter(({ key }) => !shown.has(key));
  const excess = Math.max(waiting.length - MAX_QUEUED, 0);
  const passed = waiting.filter(({ moment }) => moment.tone === 'plain').slice(0, excess);
  return waiting.filter((each) => !passed.includes(each)).slice(-MAX_QUEUED);
}

/** How long a throw keeps the stage, in milliseconds: time to read it, and less the more there are behind it. */
export function stayOf({ moment }: Throw, behind: number): number {
  const [least, most] = isBare(moment)
    ? [900, 2_500]
    : moment.tone === 'plain'
      ? [1_500, 4_000]
      : [2_500, 5_000];
  return Math.max(least, most / (1 + behind / 6));
}
