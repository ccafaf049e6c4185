import { listIn } from '@/lib/engine/life';
import { named, Traits, type Named } from '@/lib/kit';
import { signed } from '@/lib/words';
import { allTechniques } from '../levels/techniques';
import type { Tables } from '../pack/schema';
import { allCallings, allClasses } from './catalogue';
import { MOST } from './holdings';
import { credits, signedCredits } from './words';

// Who a character is, and what they have done.

export const recordTraits = new Traits<Tables>();

export const POLITY = recordTraits.choice({ id: 'polity', name: 'Polity', table: 'polities', lab: true });

export const AGE = recordTraits.score({
  id: 'age',
  name: 'Age',
  better: 'neither',
  effect: ({ from, move }) => (from === undefined ? undefined : `Age ${move}`),
  gm: { min: 1, max: MOST },
  lab: { group: 'Life' },
});

export const TERMS = recordTraits.score({
  id: 'terms',
  name: 'Terms',
  effect: false,
  lab: { group: 'Life', label: 'Number of terms' },
});

export const ENTRY_PENALTY = recordTraits.score({
  id: 'entry-penalty',
  name: 'Entry penalty',
  better: 'lower',
  none: 0,
  show: (penalty) => signed(-penalty),
  effect: ({ to }) => (to === 0 ? 'The Entry penalty ends' : `Entry ${signed(-to)} from now on`),
});

export const RANK = recordTraits.scores({
  id: 'rank',
  // A Commission starts it again at 1.
  better: 'neither',
  rows: allCallings,
  effect: ({ name, to }) => `Rank ${to} in ${name}`,
});

/** An NPC that has not reached a wished-for career by then stops looking, since it may never qualify. */
const MOST_TERMS_LOOKING = 8;

/** Where each term so far was spent. */
export const CAREERS = recordTraits.list({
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

const closed = { rows: allCallings, effect: ({ name }: Named) => `${name} is closed`, harms: () => true };
export const FAILED_ENTRIES = recordTraits.list({ id: 'failed-entries', ...closed });
export const EXPELLED_FROM = recordTraits.list({ id: 'expelled-from', ...closed });

const className = ({ name }: Named): string => `Class: ${name}`;

export const CLASS = recordTraits.choice({
  id: 'class',
  name: 'Class',
  rows: (tables: Tables): Named[] => [
    ...allClasses(tables).filter(({ partials }) => !partials),
    named('Adventurer'),
  ],
  effect: className,
  lab: 'Class',
});

recordTraits.choice({ id: 'pairing', rows: allClasses, effect: className });

export const VEHICLE = recordTraits.choice({ id: 'vehicle', name: 'Body', table: 'vehicles' });

export const SACRED_WEAPON = recordTraits.choice({
  id: 'sacred-weapon',
  name: 'Sacred weapon',
  table: 'sacred-weapons',
});

export const TECHNIQUES = recordTraits.list({
  id: 'techniques',
  rows: allTechniques,
  effect: ({ name }) => `Technique: ${name}`,
});

/** The technique that Flawless Mastery makes free. */
export const MASTERED = recordTraits.choice({
  id: 'mastered-technique',
  rows: allTechniques,
  effect: ({ name }) => `${name} costs no Effort`,
});

/** The disciplines that Impervious Pavis of Will shuts out. */
export const IMMUNITIES = recordTraits.list({
  id: 'immunities',
  table: 'skills',
  effect: ({ name }) => `Proof against ${name}`,
});

export const SAVINGS = recordTraits.score({
  id: 'credits',
  name: 'Cash',
  show: credits,
  effect: ({ from, gain }) => (from === undefined ? 'No credits at first' : signedCredits(gain)),
  lab: { group: 'Life', label: 'Wealth in credits (before shopping)', banded: true },
});

export const HIT_POINTS = recordTraits.score({
  id: 'hit-points',
  name: 'Hit points',
  gm: { min: 1, max: MOST },
  lab: { group: 'Life', label: 'Hit point total' },
});

export const ARMOUR_CLASS = recordTraits.score({
  id: 'armour-class',
  name: 'AC',
  effect: false,
  lab: { group: 'Life', label: 'Armour class' },
});

recordTraits.score({ id: 'xp', name: 'XP', gm: { min: 0, max: MOST } });
recordTraits.choice({ id: 'commission', effect: () => 'Commissioned' });

export const ARMOUR = recordTraits.choice({
  id: 'armour',
  name: 'Wearing',
  table: 'armour',
  effect: ({ name }) => `Wearing ${name}`,
});
