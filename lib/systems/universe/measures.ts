import { numberIn } from '@/lib/engine/life';
import { featureAt, scaleAt, skillMeasures, type Measures, type Scale } from '@/lib/engine/measures';
import { rowById } from '@/lib/engine/pack';
import type { Tables } from './pack/schema';
import { MILS_IN_A_TRAN } from './traits';

/** These have a level for each environ or gravity, or one from birth, so they are not skills that one has or lacks. */
const SURROUNDINGS = ['environ', 'gravity', 'urban'];

function best(kind: string, label: string, rows: readonly { id: string }[]): Scale {
  const ids = rows.map(({ id }) => `${kind}.${id}`);
  return {
    id: `best-${kind}`,
    label,
    group: 'Training',
    read: (values) => Math.max(...ids.map((id) => numberIn(values, id))),
  };
}

export function measures(tables: Tables): Measures {
  const skills = skillMeasures(
    tables.skills.rows.filter(({ id }) => !SURROUNDINGS.includes(id)),
    1,
  );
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
      best('environ', 'Highest environ level', tables.environs.rows),
      best('gravity', 'Highest gravity level', tables.gravities.rows),
      scaleAt('Training', 'urban', 'Urban level'),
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
