import { listIn } from '@/lib/engine/life';
import { chosenAt, featureAt, scaleAt, skillMeasures, type Measures } from '@/lib/engine/measures';
import { rowById } from '@/lib/engine/pack';
import type { Tables } from './pack/schema';

export function measures(tables: Tables): Measures {
  const skills = skillMeasures(tables.skills.rows, 1);
  return {
    scales: [
      ...tables.abilities.rows.map(({ id, name }) => scaleAt('Abilities', `ability.${id}`, name)),
      ...skills.scales,
      {
        id: 'gimmicks-held',
        label: 'Number of gimmicks',
        group: 'Training',
        read: (values) => listIn(values, 'gimmicks').length,
      },
    ],
    features: [
      { ...featureAt('species', 'Species', tables.species.rows), leadsTo: chosenAt('species') },
      featureAt('background', 'Family background', tables['early-education'].rows),
      {
        ...featureAt('sectors', 'Employment', tables.employment.rows),
        leadsTo(wanted, { step, offer }) {
          const { backgrounds } = rowById(tables.employment, wanted);
          if (step === 'background') return backgrounds.includes(offer);
          return step.endsWith('/sector') && offer === wanted;
        },
      },
      featureAt('event-category', 'Life event', tables.events.rows),
      skills.feature,
      featureAt('gimmicks', 'Gimmicks', tables.gimmicks.rows),
    ],
  };
}
