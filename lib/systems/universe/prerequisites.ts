import { numberIn, textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { atLeast, atMost, figure, unmet, type Lack, type Named } from '@/lib/kit';
import { memo, perRow } from '@/lib/memo';
import { allOf } from '@/lib/words';
import { characteristicIds, type Profession, type Row, type Tables } from './pack/schema';
import { CHARACTERISTIC, STANDING, type UniverseLife } from './traits';
import { fieldNames, money } from './words';

/** A field that is listed twice must have been taken twice. */
function hasStudied(fields: readonly Named[], needed: readonly string[]): boolean {
  let left = needed;
  for (const { id } of fields) if (left.includes(id)) left = left.toSpliced(left.indexOf(id), 1);
  return left.length === 0;
}

const studyInWords = perRow(
  (tables: Tables, { study = [] }: Profession) =>
    `study of ${study.map((needed) => allOf(fieldNames(tables, needed))).join(study.some(({ length }) => length > 1) ? ', or of ' : ' or ')}`,
);

/** 7.9: what a character lacks among the prerequisites that are settled before characteristics are rolled. */
export function backgroundLacks(
  life: UniverseLife,
  profession: Profession,
  fields: Row<'fields'>[],
): string[] {
  const { tables, values } = life;
  const { study, notStudied = [], minWealth = 0, wealthBelow = Infinity, minUrban = 0 } = profession;
  const wealth = numberIn(values, 'initial-wealth');
  const gravity = textIn(values, 'home-gravity') ?? '';
  const lacks: string[] = [];
  if (study?.every((needed) => !hasStudied(fields, needed))) lacks.push(studyInWords(tables, profession));
  for (const id of notStudied) {
    if (hasStudied(fields, [id])) lacks.push(`an education without ${rowById(tables.fields, id).name}`);
  }
  if (wealth < minWealth) lacks.push(`wealth of ${money(minWealth)}`);
  if (wealth >= wealthBelow) lacks.push(`wealth under ${money(wealthBelow)}`);
  if (numberIn(values, 'urban') < minUrban) lacks.push(`an Urban level of ${minUrban}`);
  if (profession.homeGravityNot?.includes(gravity)) {
    lacks.push(`a home gravity other than ${rowById(tables.gravities, gravity).name.toLowerCase()}`);
  }
  return lacks;
}

const boundsOf = memo(({ min = {}, max = {} }: Profession) =>
  characteristicIds.options
    .filter((id) => id in min || id in max)
    .map((id) => ({ id, least: min[id] ?? 0, most: max[id] ?? Infinity })),
);

export function characteristicLacks(life: UniverseLife, profession: Profession): string[] {
  const lacks: Lack[] = [];
  for (const { id, least, most } of boundsOf(profession)) {
    const label = CHARACTERISTIC.row(life.tables, id).name;
    const score = CHARACTERISTIC.of(life, id);
    lacks.push(atLeast(label, least, score), atMost(label, most, score));
  }
  return unmet(lacks);
}

/** 7.2. */
export const hasWaiver = (life: UniverseLife, { waiver = false }: Profession): boolean =>
  waiver && CHARACTERISTIC.of(life, 'mp') >= figure(life.tables, 'waiver-mental-power');

/** WAROW 7.1: what the family lacks to buy a place, whether or not the rule is on. */
export function influenceLack(life: UniverseLife): string | undefined {
  const { tables, values } = life;
  if (!STANDING.of(life)?.influential) return 'a higher standing';
  const cost = figure(tables, 'influence-cost');
  return numberIn(values, 'initial-wealth') < cost ? `wealth of ${money(cost)}` : undefined;
}

export const canUseInfluence = (life: UniverseLife, profession: Profession): boolean =>
  life.house['family-influence'] && !profession.beyondInfluence && !influenceLack(life);

export const influencePrice = (tables: Tables): string =>
  `${money(figure(tables, 'influence-cost'))} and −${figure(tables, 'influence-penalty')} on the Employment roll`;
