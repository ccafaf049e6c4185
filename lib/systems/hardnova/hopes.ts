import { best, good, HARMFUL, hopesOf, skillFit, taughtOf, type Hope, type Offered } from '@/lib/kit';
import type { Tables } from './pack/schema';
import { ABILITY, SKILL } from './traits';

const HOPES: Hope[] = [
  {
    id: 'pilot',
    name: 'a pilot',
    skills: ['piloting-spacecraft'],
    also: ['piloting-starships', 'gunnery', 'zero-g'],
  },
  { id: 'medic', name: 'a medic', skills: ['medicine'], also: ['biomechanics', 'sciences', 'composure'] },
  {
    id: 'engineer',
    name: 'an engineer',
    skills: ['engineering'],
    also: ['advanced-engineering', 'mechatronics'],
  },
  { id: 'soldier', name: 'a soldier', skills: ['firearms'], also: ['brawling', 'melee', 'demolitions'] },
  {
    id: 'hacker',
    name: 'a hacker',
    skills: ['computers'],
    also: ['mechatronics', 'investigation', 'forgery'],
  },
  {
    id: 'diplomat',
    name: 'a diplomat',
    skills: ['negotiation'],
    also: ['composure', 'academics', 'performance'],
  },
  { id: 'trader', name: 'a trader', skills: ['commodities'], also: ['negotiation', 'street-cred'] },
  { id: 'thief', name: 'a thief', skills: ['finesse'], also: ['disguise', 'forgery', 'street-cred'] },
  { id: 'scout', name: 'a scout', skills: ['tracking'], also: ['survival', 'scavenging', 'athletics'] },
  {
    id: 'scientist',
    name: 'a scientist',
    skills: ['sciences'],
    also: ['scanning', 'investigation', 'academics'],
  },
];

/** A total of 8 passes nearly three tasks in four. */
const ABLE = 8;

/** The ability that a hope asks for, which leaves the others enough to get by. */
const GIFTED = 4;

const abilityFor = ({ skills }: Hope, tables: Tables): string | undefined =>
  tables.skills.rows.find(({ id }) => skills.includes(id))?.ability;

/** All that a family's children may learn, which is also what costs them least. */
const taughtIn = (tables: Tables, family: string): string[] =>
  [
    ...tables['early-education'].rows.filter(({ id }) => id === family),
    ...tables['higher-education'].rows.filter(({ background }) => background === family),
  ].flatMap(({ skills }) => skills);

/** The skills that an offer leads to, for a step that chooses a table to roll on. */
function taughtBy({ step, offer, tables, values }: Offered<Tables>): readonly string[] {
  const row = <Row extends { id: string }>(rows: Row[], id: unknown = offer): Row | undefined =>
    rows.find((each) => each.id === id);
  if (step.endsWith('background')) return taughtIn(tables, offer);
  if (step === 'higher-education/column') return row(tables['higher-education'].rows)?.skills ?? [];
  if (step.endsWith('/sector')) return row(tables.employment.rows)?.skills ?? [];
  const families = step === 'sex' ? row(tables.species.rows, values.species)?.backgrounds : [];
  return (families ?? []).flatMap(({ id, sex = offer }) => (sex === offer ? taughtIn(tables, id) : []));
}

export const hopes = hopesOf<Tables, Hope>({
  hopes: HOPES,
  skills: SKILL.rows,
  cameTrue: ({ skills }, subject) =>
    SKILL.held(subject).some(
      ([{ id, ability }, level]) => skills.includes(id) && level + ABILITY.of(subject, ability) >= ABLE,
    ),
  fit(hope, offered) {
    const { step, offer, tables } = offered;
    const ability = abilityFor(hope, tables) ?? '';
    const main = taughtOf(tables.skills.rows, hope.skills, hope.skills);
    if (step === 'species') {
      const families = tables.species.rows.find(({ id }) => id === offer)?.backgrounds ?? [];
      return (
        !families.some(({ id }) => taughtIn(tables, id).some((each) => hope.skills.includes(each))) && HARMFUL
      );
    }
    if (step === 'event/loss' || step.endsWith('/cost'))
      return [ability, ...hope.skills].includes(offer.replace(/^\w+\./, '')) && HARMFUL;
    if (step === 'abilities') return offer === ability && { ...good(`Adds to ${main}.`), atLeast: GIFTED };
    if (step.endsWith('/gain')) return offer === ABILITY.valueId(ability) && best(`Adds to ${main}.`);
    if (step === 'training' || step.endsWith('/skills'))
      return skillFit(hope, offer, ABLE - ABILITY.of(offered, ability));
    const taught = taughtBy(offered);
    if (taughtOf(tables.skills.rows, hope.skills, taught)) return best(`Can teach you ${main}.`);
    const useful = step.endsWith('/sector') && taughtOf(tables.skills.rows, hope.also ?? [], taught);
    return useful && good(`Can teach you ${useful}.`);
  },
});
