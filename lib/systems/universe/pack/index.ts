import {
  aging,
  benefitChoices,
  benefitLevels,
  careers,
  civilianYears,
  employment,
  skillPoints,
} from './careers';
import { civilianBenefits } from './civilian-benefits';
import { civilianProfessions } from './civilian-professions';
import { contours, deepSpace, environs, features, gravities, temperatures } from './environs';
import { habitats } from './habitats';
import { heritage, initialPoints, standings, studyPoints } from './heritage';
import { militaryBenefits } from './military-benefits';
import { militaryProfessions } from './military-professions';
import type { Tables, UniversePack } from './schema';
import { skills } from './skills';
import { languages, subskillPoints, subskills } from './specialties';
import { characteristics, fields, ratings } from './study';

const figures: Tables['figures'] = {
  title: 'Figures',
  source: 'published',
  note: 'The two for family influence are from WAROW.',
  rows: [
    { id: 'home-gravity', name: 'Level in the home gravity', value: 1 },
    { id: 'gravity-step', name: 'Levels lost for each step from the home gravity', value: 2 },
    { id: 'lowest-environ', name: 'Lowest environ level', value: -6 },
    { id: 'standing-per-social', name: 'Standing for each point of social background', value: 2 },
    { id: 'starting-age', name: 'Age on entering a profession', value: 20 },
    { id: 'aging-from', name: 'Age from which aging is rolled', value: 28 },
    { id: 'waiver-mental-power', name: 'Mental power for the waiver', value: 5 },
    { id: 'navigator-points', name: 'A navigator’s points in navigation, and in pilot', value: 2 },
    { id: 'highest-subskill', name: 'Highest sub-skill level', value: 9 },
    { id: 'influence-cost', name: 'Price of family influence, in Mils', value: 20_000 },
    { id: 'influence-penalty', name: 'Taken off the Employment roll for family influence', value: 3 },
  ],
};

const professions: Tables['professions'] = {
  title: 'Professions',
  source: 'published',
  rows: [...civilianProfessions, ...militaryProfessions].sort((a, b) => (a.id < b.id ? -1 : 1)),
};

const benefits: Tables['benefits'] = {
  title: 'Benefits',
  source: 'reconstructed',
  note: 'One figure is restored: the Star Sailor’s cash at level B, which the transcription gives as 1.5 Mils, is read as 1.5 Trans.',
  rows: [...civilianBenefits, ...militaryBenefits],
};

export const pack: UniversePack = {
  format: 'muster-pack',
  version: 1,
  system: 'universe',
  tables: {
    figures,
    heritage,
    'study-points': studyPoints,
    contours,
    features,
    environs,
    gravities,
    temperatures,
    habitats,
    'deep-space': deepSpace,
    standings,
    'initial-points': initialPoints,
    fields,
    characteristics,
    ratings,
    professions,
    careers,
    employment,
    'skill-points': skillPoints,
    aging,
    'civilian-years': civilianYears,
    'benefit-levels': benefitLevels,
    benefits,
    'benefit-choices': benefitChoices,
    skills,
    subskills,
    'subskill-points': subskillPoints,
    languages,
  },
};
