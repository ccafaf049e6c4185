import type { CrewLife, CrewMoment, CrewView } from '@/lib/views/crew';

/** Something for the strip to show: another's moment, or one of the member's own that others have reacted to. */
export interface Item {
  /** It changes when there is something new to show. */
  key: string;
  life: CrewLife;
  moment: CrewMoment;
  own: boolean;
}

export function itemsOf({ lives }: CrewView, me: string): Item[] {
  return lives.flatMap((life) =>
    life.moments.flatMap((moment): Item | Item[] => {
      const [key, own] = [`${life.characterId} ${moment.seq}`, life.ownerId === me];
      if (!own) return { key, life, moment, own };
      const reactions = Object.entries(moment.reactions).filter(([id]) => id !== me);
      return reactions.map((given) => ({ key: `${key} ${given.join()}`, life, moment, own }));
    }),
  );
}

const weightOf = ({ own, moment: { tone, story } }: Item): number =>
  own ? 3 : tone !== 'plain' ? 2 : Math.min(story.length, 1);

const byTime = ({ moment: one }: Item, { moment: other }: Item): number =>
  one.at.localeCompare(other.at) || one.seq - other.seq;

/** Of several that have come at once: a reaction, then a triumph or a disaster, then a story, then the latest. */
export const mostTelling = (items: readonly Item[]): Item | undefined =>
  items.toSorted((one, other) => weightOf(one) - weightOf(other) || byTime(one, other)).at(-1);

/** For when nothing is new: the most telling moment of the crew's last command. */
export function latest(items: readonly Item[]): Item | undefined {
  const others = items.filter(({ own }) => !own);
  const at = others.toSorted(byTime).at(-1)?.moment.at;
  return mostTelling(others.filter(({ moment }) => moment.at === at));
}
