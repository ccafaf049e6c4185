import { best, good, hopesOf, skillFit, taughtOf, type Hope } from '@/lib/kit';
import type { Tables } from './pack/schema';
import { SKILL } from './traits';

interface Role extends Hope {
  /** The fields of study that lead there, the most needed first. One that is named twice is studied twice. */
  fields: readonly string[];
  professions: readonly string[];
  /** Intellect, unless given. */
  potential?: string;
}

const HOPES: Role[] = [
  {
    id: 'pilot',
    name: 'a pilot',
    skills: ['pilot'],
    also: ['gunnery', 'air-vehicles', 'space-tactics', 'navigation'],
    fields: ['military', 'applied'],
    professions: ['astroguard', 'star-sailor'],
  },
  {
    id: 'medic',
    name: 'a medic',
    skills: ['treatment'],
    also: ['diagnosis', 'biology'],
    fields: ['theoretical', 'applied', 'body', 'military'],
    professions: ['doctor'],
    caution: 'Few professions teach medicine, and your characteristics must be good enough for one.',
  },
  {
    id: 'engineer',
    name: 'an engineer',
    skills: ['spaceship-tech', 'vehicle-tech'],
    also: ['energy-tech', 'electro-tech', 'compu-robot-tech', 'suit-tech'],
    fields: ['applied', 'applied'],
    professions: ['space-technician', 'handyman'],
  },
  {
    id: 'soldier',
    name: 'a soldier',
    skills: ['longarms'],
    also: ['battlefield', 'body-armor', 'machine-guns', 'paint-gun'],
    fields: ['military', 'body'],
    professions: ['spacetrooper', 'ranger', 'freefaller'],
    potential: 'physique',
  },
  {
    id: 'hacker',
    name: 'a hacker',
    skills: ['programming'],
    also: ['compu-robot-tech', 'electro-tech'],
    fields: ['applied', 'applied'],
    professions: ['space-technician', 'handyman'],
  },
  {
    id: 'diplomat',
    name: 'a diplomat',
    skills: ['diplomacy'],
    also: ['linguistics', 'law', 'recruiting'],
    fields: ['humanities', 'mind'],
    professions: ['diplomat', 'civil-inspector'],
  },
  {
    id: 'trader',
    name: 'a trader',
    skills: ['trading'],
    also: ['economics', 'streetwise'],
    fields: ['business', 'business'],
    professions: ['merchant', 'interstellar-trader'],
  },
  {
    id: 'scout',
    name: 'a scout',
    skills: ['survival'],
    also: ['planetology', 'biology', 'eva'],
    fields: ['body', 'theoretical', 'business'],
    professions: ['scout', 'explorer'],
  },
  {
    id: 'scientist',
    name: 'a scientist',
    skills: ['physics', 'biology'],
    also: ['chemistry', 'planetology', 'astronomy', 'geology'],
    fields: ['theoretical', 'applied'],
    professions: ['scientist'],
  },
  {
    id: 'psychic',
    name: 'a psychic',
    skills: ['mind-control', 'psychokinesis', 'psionic-communication'],
    also: ['life-sense', 'psionic-boost', 'navigation'],
    fields: ['mind', 'mind', 'humanities', 'theoretical'],
    professions: ['thinker'],
    caution: 'A long shot: you must roll both a good Intellect and a high Mental power.',
  },
];

/** The highest level that the shortest career allows. */
const ABLE = 3;

/** Years enough for the points, and few enough to keep the body. */
const CAREERS = ['12', '16'];

export const hopes = hopesOf<Tables, Role>({
  hopes: HOPES,
  skills: SKILL.rows,
  cameTrue: ({ skills }, subject) => skills.some((id) => SKILL.of(subject, id) >= ABLE),
  fit(hope, { step, offer, tables }) {
    const { name, skills, fields, professions, potential = 'intellect' } = hope;
    const teaches = (row?: { skills: string[] }): string =>
      taughtOf(tables.skills.rows, skills, row?.skills ?? []);
    if (step.startsWith('potential'))
      return offer === potential && best(`The potential that ${name} needs most.`);
    if (step === 'declared-years')
      return CAREERS.includes(offer) && best('Long enough to learn the trade well.');
    if (step === 'fields' && fields.includes(offer)) {
      const taught = teaches(tables.fields.rows.find(({ id }) => id === offer));
      const reason = taught ? `Teaches ${taught}.` : `Helps you into a profession for ${name}.`;
      const atLeast = fields.filter((id) => id === offer).length;
      return { reason, atLeast, weight: best(reason).weight - fields.indexOf(offer) };
    }
    if (step === 'profession') {
      const row = tables.professions.rows.find(({ id }) => id === offer.split('/')[0]);
      const taught = teaches(row) && `Teaches ${teaches(row)}.`;
      return professions.includes(row?.id ?? '')
        ? best(taught || `The work of ${name}.`)
        : taught && good(taught);
    }
    return offer.startsWith('skill.') && skillFit(hope, offer.slice('skill.'.length), ABLE);
  },
});
