import { textIn, type Life } from '@/lib/engine/life';
import type { Feature } from '@/lib/engine/measures';
import type { Trait } from '@/lib/kit';
import type { HouseValues } from '@/lib/ledger/file';
import { levelTraits } from './levels/traits';
import type { NovarionPack, Tables } from './pack/schema';
import { allFoci } from './rules/catalogue';
import { hitPointsOf, kitOf, numbersOf } from './rules/derived';
import { holdingTraits } from './rules/holdings';
import { HIT_POINTS, recordTraits } from './rules/record';
import { attributeTraits, skillTraits } from './rules/traits';
import { record } from './steps/numbers';

/** No origin focus. The dot keeps it apart from any row's id. */
const HUMAN = 'species.human';

function species(tables: Tables, house: HouseValues): Feature {
  const origins = allFoci(tables).filter(({ use }) => use === 'origin');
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

const holdings: Feature = {
  id: 'holdings',
  label: 'Gained in service',
  options: HOLDINGS,
  read: (values) => HOLDINGS.filter(({ id }) => id in values).map(({ id }) => id),
};

export const TRAITS: Trait<Tables>[] = [
  { features: (tables, house) => [species(tables, house)] },
  ...attributeTraits.all,
  ...recordTraits.all,
  { features: () => [holdings] },
  ...skillTraits.all,
  ...holdingTraits.all,
  ...levelTraits.all,
];

/** After a GM's adjustment. Hit points move by the difference, so that a figure which the GM has set is not lost. */
export function recalculate(life: Life<NovarionPack>, adjust: () => void): void {
  const before = hitPointsOf(life);
  adjust();
  const hitPoints = Math.max(1, HIT_POINTS.of(life) + hitPointsOf(life) - before);
  record(life, { 'hit-points': hitPoints, ...numbersOf(life), ...kitOf(life) });
}
