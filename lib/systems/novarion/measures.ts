import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { featureAt, scaleAt, skillMeasures, type Feature, type Measures } from '@/lib/engine/measures';
import { rowById } from '@/lib/engine/pack';
import type { House } from './house-rules';
import type { Tables } from './pack/schema';
import { ATTRIBUTES } from './pack/schema/parts';
import { allCallings, allClasses } from './rules/catalogue';
import { ATTRIBUTE_NAMES } from './rules/traits';

/** No origin focus. The dot keeps it apart from any row's id. */
const HUMAN = 'species.human';

/** By the id of the value that a holder has. */
const HOLDINGS = Object.entries({
  'ship-shares': 'Ship Shares',
  'ship-weapon-licenses': 'Ship Weapon License',
  'trade-information': 'Trade Table Information',
  'far-trader-share.1': 'Far Trader Share',
  'megacorp-share.1': 'Megacorp Share',
  pension: 'Pension',
  commission: 'Commission',
  cyberware: 'Cyberware',
  injuries: 'Injury',
}).map(([id, name]) => ({ id, name }));

function species({ species, foci }: Tables, house: House): Feature {
  const origins = [...foci.rows, ...species.rows].filter(({ use }) => use === 'origin');
  const speciesOf = (focus?: string): string => origins.find(({ id }) => id === focus)?.id ?? HUMAN;
  return {
    id: 'species',
    label: 'Species',
    options: [
      { id: HUMAN, name: 'Human' },
      ...origins.map(({ id, name, off }) => ({ id, name, off: off || !house['origin-foci'] })),
    ],
    read: (values) => [speciesOf(textIn(values, 'inherent-focus'))],
    leadsTo: (wanted, { step, offer }) => step === 'inherent-focus' && speciesOf(offer) === wanted,
  };
}

/** An NPC that has not reached a wished-for career by then stops looking, since it may never qualify. */
const MOST_TERMS_LOOKING = 8;

const careers = (tables: Tables): Feature => ({
  ...featureAt('careers', 'Career', allCallings(tables)),
  leadsTo(wanted, { step, offer, values }) {
    if (step === 'polity') return rowById(tables.polities, offer).careers.includes(wanted);
    if (step.includes('/career/')) return offer === wanted;
    if (!step.endsWith('/next')) return false;
    const settled = ['careers', 'failed-entries'].some((list) => listIn(values, list).includes(wanted));
    const looking = !settled && numberIn(values, 'terms') < MOST_TERMS_LOOKING;
    return looking ? offer === 'change' : offer !== 'change';
  },
});

export function measures(tables: Tables, house: House): Measures {
  const skills = skillMeasures(tables.skills.rows, 0);
  const classes = allClasses(tables).filter(({ partials }) => !partials);
  return {
    scales: [
      ...ATTRIBUTES.map((id) => scaleAt('Attributes', `attribute.${id}`, ATTRIBUTE_NAMES[id])),
      scaleAt('Life', 'age', 'Age'),
      scaleAt('Life', 'terms', 'Number of terms'),
      { ...scaleAt('Life', 'credits', 'Wealth in credits (before shopping)'), banded: true },
      scaleAt('Life', 'hit-points', 'Hit point total'),
      scaleAt('Life', 'armour-class', 'Armour class'),
      ...skills.scales,
    ],
    features: [
      species(tables, house),
      featureAt('polity', 'Polity', tables.polities.rows),
      careers(tables),
      featureAt('class', 'Class', [...classes, { id: 'adventurer', name: 'Adventurer' }]),
      {
        id: 'holdings',
        label: 'Gained in service',
        options: HOLDINGS,
        read: (values) => HOLDINGS.filter(({ id }) => id in values).map(({ id }) => id),
      },
      skills.feature,
    ],
  };
}
