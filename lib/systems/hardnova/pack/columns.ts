import { named } from '@/lib/kit';
import type { Column, Row, Tables } from './schema';

/** The skills stand in the order of the die's faces. */
const column = (name: string, skills: string): Column => ({ ...named(name), skills: skills.split(' ') });

export const earlyEducation: Tables['early-education'] = {
  title: 'Early Education',
  source: 'published',
  rows: [
    column('Technical', 'investigation design computers mechatronics scanning sciences'),
    column('Political', 'interrogation academics academics general-knowledge negotiation performance'),
    column('Military', 'athletics brawling firearms melee piloting-spacecraft zero-g'),
    column('Financial', 'gambling commodities commodities computers negotiation street-cred'),
    column('Criminal', 'finesse piloting-ground disguise forgery performance street-cred'),
    column('Artistry', 'crafts design design performance scavenging computers'),
    column('Primitive', 'athletics brawling melee tracking scavenging survival'),
  ],
};

const school = (background: string, name: string, skills: string): Row<'higher-education'> => ({
  ...column(name, skills),
  background,
});

export const higherEducation: Tables['higher-education'] = {
  title: 'Higher Education',
  source: 'published',
  rows: [
    school(
      'technical',
      'Engineering',
      'design advanced-engineering computers engineering mechatronics sciences',
    ),
    school('technical', 'Medical', 'investigation biomechanics medicine medicine sciences composure'),
    school(
      'political',
      'Political',
      'academics commodities general-knowledge negotiation performance composure',
    ),
    school('military', 'Spacer', 'athletics firearms gunnery zero-g piloting-starships scanning'),
    school('military', 'Soldier', 'athletics brawling firearms melee survival composure'),
    school('military', 'Pilot', 'firearms gunnery piloting-spacecraft zero-g scanning composure'),
    school(
      'financial',
      'Merchant',
      'piloting-spacecraft forgery commodities computers negotiation street-cred',
    ),
    school('financial', 'Broker', 'gambling academics academics commodities negotiation performance'),
    school('criminal', 'Criminal', 'finesse firearms gambling forgery computers street-cred'),
    school('artistry', 'Artistry', 'crafts design academics computers sciences performance'),
    school('primitive', 'Primitive', 'athletics brawling melee tracking scavenging survival'),
  ],
};

export const employment: Tables['employment'] = {
  title: 'Early Employment',
  source: 'published',
  rows: [
    {
      ...column('Corporate', 'investigation design academics commodities negotiation composure'),
      backgrounds: ['technical', 'financial'],
    },
    {
      ...column('Private', 'piloting-ground piloting-spacecraft zero-g scavenging computers street-cred'),
      backgrounds: ['technical', 'military', 'financial', 'criminal'],
    },
    {
      ...column('Military', 'athletics firearms tracking demolitions survival composure'),
      backgrounds: ['technical', 'military'],
    },
    {
      ...column('Public', 'design academics computers general-knowledge negotiation street-cred'),
      backgrounds: ['technical', 'political', 'financial', 'artistry', 'primitive'],
    },
    {
      ...column('Rogue', 'firearms interrogation forgery commodities piloting-starships seduction'),
      backgrounds: earlyEducation.rows.map(({ id }) => id),
    },
  ],
};
