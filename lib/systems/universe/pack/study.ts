import type { Tables } from './schema';
import { ids } from './shorthand';

const usual = { cost: 1, mostTimes: 2 };

export const fields: Tables['fields'] = {
  title: 'Fields of study',
  source: 'published',
  rows: [
    {
      id: 'theoretical',
      name: 'Theoretical Science',
      ...usual,
      skills: ids('chemistry physics programming biology geology astronomy'),
      modifiers: { in: 8, mp: 2 },
    },
    {
      id: 'applied',
      name: 'Applied Science',
      ...usual,
      skills: ids('suit-tech electro-tech construction vehicle-tech programming'),
      modifiers: { dx: 4, in: 8 },
    },
    {
      id: 'business',
      name: 'Business',
      ...usual,
      skills: ids('programming recruiting law economics trading'),
      modifiers: { ld: 2, em: 4 },
    },
    {
      id: 'humanities',
      name: 'Humanities',
      ...usual,
      skills: ids('linguistics diplomacy law teaching'),
      modifiers: { in: 6, mp: 2, em: 4, ag: -15 },
    },
    {
      id: 'mind',
      name: 'The Mind',
      cost: 2,
      mostTimes: 2,
      minIntellect: 2,
      excludes: ['military', 'business'],
      skills: ids('psionic-boost psionic-communication life-sense'),
      minMentalPower: 4,
      modifiers: { en: 2, in: 4, mp: 6, ag: -25 },
    },
    {
      id: 'body',
      name: 'The Body',
      ...usual,
      skills: ids('unarmed-combat ambush eva gravity jetpack survival'),
      modifiers: { st: 8, en: 4, dx: 4, ay: 4, ag: 15 },
    },
    {
      id: 'military',
      name: 'Military',
      ...usual,
      skills: ids('battlefield longarms handguns demolitions grenades'),
      modifiers: { st: 4, en: 5, ay: 4, ld: 5, ag: 25 },
    },
    {
      id: 'general',
      name: 'General',
      universal: true,
      cost: 0,
      mostTimes: 1,
      skills: ids('streetwise laser-stun-pistol gambling blades ground-vehicles urban environ'),
      modifiers: { st: 1, en: 1, dx: 1, ay: 1, in: 1, mp: 1, ld: 1, em: 1 },
    },
  ],
};

export const characteristics: Tables['characteristics'] = {
  title: 'Characteristics',
  source: 'published',
  rows: [
    { id: 'st', name: 'Strength', potentials: ['physique', 'coordination'], agingOrder: 3 },
    { id: 'en', name: 'Endurance', potentials: ['physique'], agingOrder: 1 },
    { id: 'dx', name: 'Dexterity', potentials: ['coordination', 'intellect'], agingOrder: 4 },
    { id: 'ay', name: 'Agility', potentials: ['physique', 'coordination'], lowest: 5, agingOrder: 2 },
    { id: 'in', name: 'Intelligence', potentials: ['intellect'] },
    { id: 'mp', name: 'Mental power', potentials: ['intellect'], divisor: 2 },
    { id: 'ld', name: 'Leadership', potentials: ['intellect', 'social'] },
    { id: 'em', name: 'Empathy', potentials: ['intellect'] },
    { id: 'ag', name: 'Aggression', potentials: [] },
  ],
};

export const ratings: Tables['ratings'] = {
  title: 'Characteristic ratings',
  source: 'published',
  rows: [
    { to: 7, rating: 1 },
    { from: 8, to: 15, rating: 2 },
    { from: 16, to: 24, rating: 3 },
    { from: 25, to: 34, rating: 4 },
    { from: 35, to: 57, rating: 5 },
    { from: 58, to: 83, rating: 6 },
    { from: 84, to: 96, rating: 7 },
    { from: 97, to: 108, rating: 8 },
    { from: 109, to: 119, rating: 9 },
    { from: 120, to: 129, rating: 10 },
    { from: 130, to: 139, rating: 11 },
    { from: 140, rating: 12 },
  ],
};
