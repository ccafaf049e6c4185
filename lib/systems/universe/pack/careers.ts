import type { Tables } from './schema';

export const careers: Tables['careers'] = {
  title: 'Career lengths',
  source: 'published',
  rows: [
    { years: 4, highestSkill: 3 },
    { years: 8, highestSkill: 4 },
    { years: 12, highestSkill: 4 },
    { years: 16, highestSkill: 5 },
    { years: 20, highestSkill: 5 },
  ],
};

export const employment: Tables['employment'] = {
  title: 'Employment Table',
  source: 'published',
  rows: [
    { to: 2, years: [4, 4, 8, 12, 12] },
    { from: 3, to: 5, years: [4, 8, 8, 12, 16] },
    { from: 6, to: 8, years: [4, 8, 12, 12, 16] },
    { from: 9, years: [4, 8, 12, 16, 20] },
  ],
};

export const aging: Tables['aging'] = {
  title: 'Effects of Age',
  source: 'published',
  rows: [
    { to: 34, points: 0 },
    { from: 35, to: 36, points: 1 },
    { from: 37, to: 38, points: 2 },
    { from: 39, to: 40, points: 3 },
    { from: 41, to: 42, points: 4 },
    { from: 43, to: 44, points: 5 },
    { from: 45, to: 46, points: 6 },
    { from: 47, points: 7 },
  ],
};

export const skillPoints: Tables['skill-points'] = {
  title: 'Skill Point Table',
  source: 'published',
  rows: [
    { to: 5, points: [1, 4, 6, 7, 7] },
    { from: 6, to: 9, points: [2, 5, 7, 8, 8] },
    { from: 10, to: 13, points: [2, 6, 8, 9, 10] },
    { from: 14, to: 17, points: [3, 6, 8, 10, 11] },
    { from: 18, to: 21, points: [3, 7, 9, 11, 12] },
    { from: 22, to: 26, points: [4, 7, 10, 12, 14] },
    { from: 27, points: [4, 8, 11, 13, 15] },
  ],
};

export const civilianYears: Tables['civilian-years'] = {
  title: 'Civilian years (WAROW)',
  source: 'published',
  rows: [
    { from: 1, to: 2, years: -2 },
    { from: 3, to: 4, years: -1 },
    { from: 5, to: 6, years: 0 },
    { from: 7, to: 8, years: 1 },
    { from: 9, to: 10, years: 2 },
  ],
};

export const benefitLevels: Tables['benefit-levels'] = {
  title: 'Benefit levels',
  source: 'published',
  rows: [
    { id: 'a', to: 10 },
    { id: 'b', from: 11, to: 14 },
    { id: 'c', from: 15, to: 18 },
    { id: 'd', from: 19, to: 23 },
    { id: 'e', from: 24, to: 28 },
    { id: 'f', from: 29 },
  ],
};

const HANDGUNS = [
  { id: 'pistol', name: 'Pistol' },
  { id: 'plastic-pistol', name: 'Plastic pistol' },
  { id: 'needle-pistol', name: 'Needle pistol' },
];

export const benefitChoices: Tables['benefit-choices'] = {
  title: 'Benefit choices',
  source: 'reconstructed',
  note: 'The benefits do not say which weapons are handguns. These are the projectile pistols on the Weapon Chart.',
  rows: [
    {
      id: 'translator-or-commlink',
      name: 'A translator or an interstellar commlink',
      options: [
        { id: 'translator', name: 'Translator' },
        { id: 'interstellar-commlink', name: 'Interstellar commlink' },
      ],
    },
    { id: 'handgun', name: 'Any handgun', options: HANDGUNS },
    {
      id: 'handgun-or-laser-pistol',
      name: 'Any handgun or laser pistol',
      options: [
        ...HANDGUNS,
        { id: 'cl6-laser-pistol', name: 'CL6 laser pistol' },
        { id: 'cl8-laser-pistol', name: 'CL8 laser pistol' },
      ],
    },
  ],
};
