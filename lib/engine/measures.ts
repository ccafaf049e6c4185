import type { Values } from '@/lib/ledger/file';

/** A number on a finished sheet. */
export interface Scale {
  id: string;
  label: string;
  /** Scales that share a group are drawn under its name. */
  group: string;
  /** Counts it in bands from 1, 2, 5, 10, 20 and so on, for an amount such as money that has no small range. */
  banded?: boolean;
  read(values: Values): number;
}

/** Things that a character has or lacks: a species, careers, skills. */
export interface Feature {
  id: string;
  label: string;
  options: readonly { id: string; name: string; off?: boolean }[];
  /** The ids of those that it has. */
  read(values: Values): readonly string[];
  /** Lets a GM wish for an option in an NPC: whether taking this offer at this step, in a life so far, leads there. */
  leadsTo?(wanted: string, choice: { step: string; offer: string; values: Values }): boolean;
}

/** What the lab counts of a system's characters. */
export interface Measures {
  scales: readonly Scale[];
  features: readonly Feature[];
}

export const scaleAt = (group: string, id: string, label: string): Scale => ({
  id,
  label,
  group,
  read: (values) => Number(values[id] ?? 0),
});

/** A feature that is one value of the sheet: an id, or a list of them. */
export const featureAt = (id: string, label: string, options: Feature['options']): Feature => ({
  id,
  label,
  options,
  read(values) {
    const value = values[id] ?? [];
    return typeof value === 'object' ? value : [String(value)];
  },
});

/** For a feature that is simply chosen, at this step. */
export const chosenAt =
  (at: string): Feature['leadsTo'] =>
  (wanted, { step, offer }) =>
    step === at && offer === wanted;

/** Measures the values `skill.ID`. `trained` is the lowest level that counts as having the skill. */
export function skillMeasures(
  options: Feature['options'],
  trained: number,
): { scales: Scale[]; feature: Feature } {
  const skills = options.map(({ id }) => ({ id, valueId: `skill.${id}` }));
  // Four measures read each sheet in turn, and looking every skill up is the costly part.
  let last: { values?: Values; ids: string[]; levels: number[] } = { ids: [], levels: [] };
  function held(values: Values): typeof last {
    if (last.values === values) return last;
    last = { values, ids: [], levels: [] };
    for (const { id, valueId } of skills) {
      const level = values[valueId];
      if (typeof level !== 'number' || level < trained) continue;
      last.ids.push(id);
      last.levels.push(level);
    }
    return last;
  }
  const scale = (id: string, label: string, of: (levels: number[]) => number): Scale => ({
    id,
    label,
    group: 'Training',
    read: (values) => of(held(values).levels),
  });
  return {
    scales: [
      scale('skills-held', 'Number of skills', (levels) => levels.length),
      scale('skill-levels', 'Total of skill levels', (levels) => levels.reduce((sum, n) => sum + n, 0)),
      scale('best-skill', 'Highest skill level', (levels) => Math.max(0, ...levels)),
    ],
    feature: { id: 'skills', label: 'Skills', options, read: (values) => held(values).ids },
  };
}
