import type { Feature } from '@/lib/engine/measures';
import type { Fit } from '@/lib/engine/prompts/common';
import { memo } from '@/lib/memo';
import { allOf } from '@/lib/words';
import { inPlay, type Named } from './rows';
import type { Offered } from './traits/choices';
import type { Subject } from './traits/trait';

/** Something that a player may hope to be. A game adds whatever else leads there. */
export interface Hope {
  id: string;
  /** With its article: "a pilot". */
  name: string;
  /** Any one of these skills makes it true. */
  skills: readonly string[];
  /** Skills that go well with it. */
  also?: readonly string[];
  /** A sentence on how the dice may shut it out, whatever is chosen. */
  caution?: string;
}

/** What leads straight to a hope. `atLeast` is the level that an allocation should reach before any other. */
export const best = (reason: string, atLeast?: number): Fit => ({ weight: 12, reason, atLeast });

/** What goes well with it. */
export const good = (reason: string): Fit => ({ weight: 4, reason });

/** What works against it. The automatic player avoids it, and the player is shown nothing. */
export const HARMFUL: Fit = { weight: 0.001 };

/** How an offer of the skill itself fits. */
export function skillFit(hope: Hope, id: string, atLeast?: number): Fit | undefined {
  if (hope.skills.includes(id))
    return best(`${hope.skills.length > 1 ? 'A' : 'The'} main skill of ${hope.name}.`, atLeast);
  return hope.also?.includes(id) ? good(`Useful to ${hope.name}.`) : undefined;
}

/** "Pilot and Gunnery": those of the wanted skills that are taught. Empty if there are none. */
export const taughtOf = (
  skills: readonly Named[],
  wanted: readonly string[],
  taught: readonly string[],
): string =>
  allOf(skills.filter(({ id }) => wanted.includes(id) && taught.includes(id)).map(({ name }) => name));

interface HopesSpec<Tables, Own extends Hope> {
  hopes: readonly Own[];
  /** The rows that hopes name. A hope is not offered if the GM has barred or removed all its `skills`. */
  skills(tables: Tables): readonly Named[];
  cameTrue(hope: Own, subject: Subject<Tables>): boolean;
  fit(hope: Own, offered: Offered<Tables>): Fit | false | '' | undefined;
}

/** A system's `hopes`. They are one more feature to wish for, by a player or by a GM who makes NPCs. */
export const hopesOf = <Tables extends object, Own extends Hope>(
  spec: HopesSpec<Tables, Own>,
): ((tables: Tables) => Feature) =>
  memo((tables: Tables): Feature => {
    const skills = inPlay(spec.skills(tables));
    const hopes = spec.hopes.filter((hope) => skills.some(({ id }) => hope.skills.includes(id)));
    return {
      id: 'hope',
      label: 'Role',
      options: hopes.map(({ id, name, caution }) => ({ id, name, caution })),
      read: (values) => hopes.filter((hope) => spec.cameTrue(hope, { values, tables })).map(({ id }) => id),
      leadsTo(wanted, choice) {
        const hope = hopes.find(({ id }) => id === wanted);
        return (hope && spec.fit(hope, { ...choice, tables })) || false;
      },
    };
  });
