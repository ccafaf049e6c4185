import { listIn } from '@/lib/engine/life';
import { Choice, List, named, Score, Scores, type Named } from '@/lib/kit';
import { signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { allCallings, allClasses } from './catalogue';
import { MOST } from './holdings';

// Who a character is, and what they have done.

export const POLITY = new Choice({
  id: 'polity',
  name: 'Polity',
  rows: (tables: Tables) => tables.polities.rows,
  lab: 'Polity',
});

export const AGE = new Score({
  id: 'age',
  name: 'Age',
  effect: ({ from, move }) => (from === undefined ? undefined : `Age ${move}`),
  gm: { min: 1, max: MOST },
  lab: { group: 'Life' },
});

export const TERMS = new Score({
  id: 'terms',
  name: 'Terms',
  effect: false,
  lab: { group: 'Life', label: 'Number of terms' },
});

export const ENTRY_PENALTY = new Score({
  id: 'entry-penalty',
  name: 'Entry penalty',
  none: 0,
  show: (penalty) => signed(-penalty),
  effect: ({ to }) => (to === 0 ? 'The Entry penalty ends' : `Entry ${signed(-to)} from now on`),
});

export const RANK = new Scores({
  id: 'rank',
  rows: allCallings,
  effect: ({ name, to }) => `Rank ${to} in ${name}`,
});

/** An NPC that has not reached a wished-for career by then stops looking, since it may never qualify. */
const MOST_TERMS_LOOKING = 8;

/** Where each term so far was spent. */
export const CAREERS = new List({
  id: 'careers',
  rows: allCallings,
  lab: 'Career',
  leadsTo({ id }, { step, offer, ...subject }) {
    if (step === 'polity') return POLITY.row(subject.tables, offer).careers.includes(id);
    if (step.includes('/career/')) return offer === id;
    if (!step.endsWith('/next')) return false;
    const settled = listIn(subject.values, 'careers').includes(id) || FAILED_ENTRIES.has(subject, id);
    const looking = !settled && TERMS.of(subject) < MOST_TERMS_LOOKING;
    return looking ? offer === 'change' : offer !== 'change';
  },
});

const closed = { rows: allCallings, effect: ({ name }: Named) => `${name} is closed` };
export const FAILED_ENTRIES = new List({ id: 'failed-entries', ...closed });
export const EXPELLED_FROM = new List({ id: 'expelled-from', ...closed });

const className = ({ name }: Named): string => `Class: ${name}`;

export const CLASS = new Choice({
  id: 'class',
  name: 'Class',
  rows: (tables: Tables): Named[] => [
    ...allClasses(tables).filter(({ partials }) => !partials),
    named('Adventurer'),
  ],
  effect: className,
  lab: 'Class',
});

export const PAIRING = new Choice({ id: 'pairing', rows: allClasses, effect: className });

export const VEHICLE = new Choice({
  id: 'vehicle',
  name: 'Body',
  rows: (tables: Tables) => tables.vehicles.rows,
});

export const TECHNIQUES = new List({
  id: 'techniques',
  rows: (tables: Tables) => tables.techniques.rows,
  effect: ({ name }) => `Technique: ${name}`,
});

export const HIT_POINTS = new Score({
  id: 'hit-points',
  name: 'Hit points',
  gm: { min: 1, max: MOST },
  lab: { group: 'Life', label: 'Hit point total' },
});

export const ARMOUR_CLASS = new Score({
  id: 'armour-class',
  name: 'AC',
  effect: false,
  lab: { group: 'Life', label: 'Armour class' },
});

export const ARMOUR = new Choice({
  id: 'armour',
  name: 'Wearing',
  rows: (tables: Tables) => tables.armour.rows,
  effect: ({ name }) => `Wearing ${name}`,
});
