import type { Row } from './schema';
import { ids } from './shorthand';

const UNIFORMS = ['Duty uniform', 'Dress uniform'];

export const militaryProfessions: Row<'professions'>[] = [
  {
    id: 'astroguard',
    name: 'Astroguard',
    military: true,
    study: [['military']],
    min: { ag: 5 },
    skillPointModifier: 1,
    skills: ids('gunnery missile-guidance space-tactics pilot air-vehicles eva spaceship-tech'),
    oneLevelOnly: ['spaceship-tech'],
    items: UNIFORMS,
  },
  {
    id: 'freefaller',
    name: 'Freefaller',
    military: true,
    study: [
      ['applied', 'body'],
      ['applied', 'military'],
      ['body', 'military'],
    ],
    min: { dx: 6, ay: 7, ag: 4 },
    homeGravityNot: ['hy', 'ex'],
    skillPointModifier: 3,
    skills: ids(
      'battlefield body-armor machine-guns arc-gun longarms handguns jetpack demolitions eva suit-tech weapon-tech gravity',
    ),
    onlyGravities: ['nw'],
    freeGravity: [{ gravity: 'nw', level: 2 }],
    items: UNIFORMS,
  },
  {
    id: 'lawman',
    name: 'Lawman',
    military: true,
    study: [['body', 'humanities']],
    min: { st: 4, en: 4, dx: 4, ay: 4 },
    skillPointModifier: 3,
    skills: ids(
      'machine-guns longarms handguns paint-gun air-vehicles marine-vehicles urban environ gravity',
    ),
    items: UNIFORMS,
  },
  {
    id: 'ranger',
    name: 'Ranger',
    military: true,
    study: [['military', 'body']],
    min: { st: 4, en: 4, dx: 4, ay: 4 },
    skillPointModifier: 2,
    skills: ids(
      'artillery machine-guns paint-gun bows military-vehicles air-vehicles marine-vehicles weapon-tech vehicle-tech treatment environ',
    ),
    items: UNIFORMS,
  },
  {
    id: 'scout',
    name: 'Scout',
    military: true,
    study: [['theoretical'], ['applied']],
    min: { st: 3, en: 3, dx: 3, ay: 3, mp: 2, em: 6 },
    waiver: true,
    skillPointModifier: 4,
    skills: ids(
      'longarms handguns pilot eva survival air-vehicles marine-vehicles jetpack planetology treatment biology geology astronomy suit-tech environ gravity',
    ),
    items: UNIFORMS,
  },
  {
    id: 'spacetrooper',
    name: 'Spacetrooper',
    military: true,
    study: [['military', 'body']],
    min: { st: 6, en: 6, dx: 6, ay: 6, ag: 5 },
    homeGravityNot: ['nw'],
    skillPointModifier: 5,
    skills: ids(
      'body-armor artillery machine-guns paint-gun arc-gun military-vehicles suit-tech environ gravity',
    ),
    onlyGravities: ['lt', 'hy', 'ex'],
    mustBuy: [{ skill: 'body-armor', levels: 1 }],
    freeGravity: [
      { gravity: 'lt', level: 0 },
      { gravity: 'hy', level: 0 },
      { gravity: 'ex', level: 0 },
    ],
    items: UNIFORMS,
  },
  {
    id: 'star-sailor',
    name: 'Star Sailor',
    military: true,
    study: [
      ['military', 'applied'],
      ['military', 'body'],
    ],
    min: { ay: 5, in: 7, mp: 2 },
    homeGravityNot: ['ex'],
    waiver: true,
    skillPointModifier: 6,
    skills: ids(
      'pilot astronomy energy-tech suit-tech spaceship-tech weapon-tech space-tactics gunnery missile-guidance eva gravity',
    ),
    onlyGravities: ['nw'],
    oneLevelOnly: ['spaceship-tech'],
    freeGravity: [{ gravity: 'nw', level: 0 }],
    items: [...UNIFORMS, 'Internal gravity web'],
  },
];
