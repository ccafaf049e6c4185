import { named } from '@/lib/kit';
import type { EventEffect, Row, Tables } from './schema';

export const assets: Tables['assets'] = {
  title: 'Contacts and possessions',
  source: 'published',
  rows: [
    { id: 'usu-politician', name: 'Major USU politician', kind: 'contact' },
    { id: 'planetary-politician', name: 'Major planetary politician', kind: 'contact' },
    { id: 'small-starship', name: 'Small starship', kind: 'possession' },
  ],
};

const gain = (...gimmicks: string[]): EventEffect => ({ type: 'gimmick', gimmicks });
const implant = (gimmick: string): EventEffect => ({
  type: 'gimmick',
  gimmicks: [gimmick],
  mechanical: true,
});
const train = (...skills: string[]): EventEffect => ({ type: 'train', points: 5, skills });
const asset = (id: string): EventEffect => ({ type: 'asset', asset: id });

/** Names recur within a category, so an event's id is its category and its face: `crime-4`. */
function category(
  name: string,
  results: [string, EventEffect][],
  barredBackgrounds: string[] = [],
): Row<'events'> {
  const { id } = named(name);
  return {
    id,
    name,
    barredBackgrounds,
    results: results.map(([title, effect], index) => ({ id: `${id}-${index + 1}`, name: title, effect })),
  };
}

export const events: Tables['events'] = {
  title: 'Events',
  source: 'published',
  rows: [
    category('War', [
      ['Promotion', gain('military-rank')],
      ['Advanced training', train('brawling', 'firearms', 'zero-g', 'composure')],
      ['Decorated', gain('fame')],
      ['Wounded in action', gain('clumsy', 'disfigurement', 'reduced-stamina', 'weak')],
      ['Traumatized', gain('addiction')],
      ['Court-martialed', gain('criminal')],
    ]),
    category('Crime', [
      ['Falsely accused', gain('criminal')],
      ['Suspected criminal', gain('fame')],
      ['Victim', gain('autoinjector')],
      ['Victim', gain('environmental-dependency')],
      ['Accomplished thief', gain('wealth')],
      ['Galactic con-man', asset('small-starship')],
    ]),
    category('Travel', [
      ['Galactic tour', gain('multilingual')],
      // Ruling 11: the book's "streetwise" is Street Cred.
      ['Homeworld tour', train('general-knowledge', 'street-cred', 'piloting-ground')],
      ['Transportation accident', gain('disfigurement')],
      ['Sought comfort', gain('addiction')],
      ['Species exchange', { type: 'exchange', points: 5 }],
      ['Abduction and testing', { type: 'forget', points: 5 }],
    ]),
    category(
      'Politics',
      [
        ['USU commissioner', gain('usu-authority')],
        ['Planetary magistrate or legislator', gain('planetary-authority')],
        ['Former politician', gain('elite')],
        ['A friend in the USU', asset('usu-politician')],
        ['A friend in planetary government', asset('planetary-politician')],
        ['Disgraced politician', gain('fame')],
      ],
      ['criminal', 'primitive'],
    ),
    category('Miscellaneous', [
      ['Accident', implant('heightened-vision')],
      ['Accident', implant('musclebound')],
      ['Genetic aberration', gain('tolerance-to-pain')],
      ['Genetic aberration', gain('astrosense')],
      ['Genetic aberration', gain('empathic-sense')],
      ['Genetic aberration', gain('aurasense')],
    ]),
    category('Quiet life', []),
  ],
};
