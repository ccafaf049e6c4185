import type { Facts } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import { factsOf, inPlay, namesOf } from '@/lib/kit';
import { allOf } from '@/lib/words';
import type { Column, Row, Tables } from '../pack/schema';
import { abilityLimits, SKILL, type AbilityLimits } from '../traits';
import { EVENT_EFFECTS } from './event-effects';
import { backgroundSkills, schoolsFor } from './training';

// What a choice binds a character to, for the player to read before making it.

const rangeOf = ({ min, max }: AbilityLimits): string => (min === max ? `${min}` : `${min} to ${max}`);

/** "Fitness 4 to 6, other abilities 1 to 5." */
export function limitsInWords(tables: Tables, species: Row<'species'>): string {
  const limits = abilityLimits(tables, species);
  const ranges = limits.map(rangeOf);
  const usual = ranges.find((range) => ranges.filter((each) => each === range).length > ranges.length / 2);
  const apart = limits.filter((limit) => rangeOf(limit) !== usual);
  if (apart.length === 0) return `Abilities ${usual}.`;
  const named = apart.map((limit) => `${limit.name} ${rangeOf(limit)}`);
  return `${[...named, ...(usual ? [`other abilities ${usual}`] : [])].join(', ')}.`;
}

/** Nothing, for a species that requires no gimmick. */
export function bornWith(tables: Tables, species: Row<'species'>): string | undefined {
  const names = rowById(tables['species-limits'], species.id).gimmicks.map((id) => {
    const { name, kind } = rowById(tables.gimmicks, id);
    return kind === 'detrimental' ? `${name} (a drawback)` : name;
  });
  return names.length > 0 ? `Born with ${allOf(names)}.` : undefined;
}

export const isBarredEvent = (category: Row<'events'>, background: Column): boolean =>
  !!category.off || category.barredBackgrounds.includes(background.id);

export function backgroundOutlook(tables: Tables, background: Column, hasEvents: boolean): Facts {
  const { id, name } = background;
  const cheap = [...backgroundSkills(tables, background)].map((each) => SKILL.row(tables, each));
  const sectors = tables.employment.rows.filter((row) => row.backgrounds.includes(id));
  const missed = tables.events.rows.filter((row) => hasEvents && isBarredEvent(row, background));
  return factsOf(`${name} family`, {
    Schooling: namesOf(inPlay(schoolsFor(tables, background))),
    'Sectors to work in': namesOf(inPlay(sectors)),
    'Skills at 1 point a level': namesOf(inPlay(cheap)),
    'Life events ruled out': namesOf(inPlay(missed)),
  });
}

export const eventOutlook = (tables: Tables, background: Column): Facts => ({
  kind: 'facts',
  title: 'What may happen',
  rows: tables.events.rows
    .filter((category) => !isBarredEvent(category, background))
    .flatMap(({ name, results }) =>
      results.length > 0
        ? results.map((event) => ({
            label: `${name}: ${event.name}`,
            value: EVENT_EFFECTS.inWords(event.effect, tables),
          }))
        : { label: name, value: 'Nothing changes' },
    ),
});
