import { numberIn } from '@/lib/engine/life';
import { featureAt, scaleAt, skillMeasures, type Measures } from '@/lib/engine/measures';
import { rowById } from '@/lib/engine/pack';
import type { Tables } from './pack/schema';
import { MILS_IN_A_TRAN } from './traits';

export function measures(tables: Tables): Measures {
  const skills = skillMeasures(tables.skills.rows, 1);
  return {
    scales: [
      ...tables.characteristics.rows.map(({ id, name }) =>
        scaleAt('Characteristics', `characteristic.${id}`, name),
      ),
      scaleAt('Career', 'age', 'Age'),
      scaleAt('Career', 'years', 'Years worked'),
      {
        id: 'wealth',
        label: 'Wealth in Trans',
        group: 'Career',
        banded: true,
        read: (values) => numberIn(values, 'wealth') / MILS_IN_A_TRAN,
      },
      ...skills.scales,
    ],
    features: [
      {
        ...featureAt('profession', 'Profession', tables.professions.rows),
        leadsTo(wanted, { step, offer }) {
          if (step === 'profession') return offer.split('/')[0] === wanted;
          const { study = [] } = rowById(tables.professions, wanted);
          return step === 'fields' && study.some((fields) => fields.includes(offer));
        },
      },
      featureAt('standing', 'Social standing', tables.standings.rows),
      featureAt('home-gravity', 'Home gravity', tables.gravities.rows),
      featureAt(
        'fields',
        'Fields of study',
        tables.fields.rows.filter(({ universal }) => !universal),
      ),
      skills.feature,
    ],
  };
}
