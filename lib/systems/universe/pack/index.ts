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
import { figures } from './figures';
import { habitats } from './habitats';
import { heritage, initialPoints, standings, studyPoints } from './heritage';
import { militaryBenefits } from './military-benefits';
import { militaryProfessions } from './military-professions';
import type { Tables, UniversePack } from './schema';
import { skills } from './skills';
import { languages, subskillPoints, subskills } from './specialties';
import { characteristics, fields, ratings } from './study';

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
  revision: 2,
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
