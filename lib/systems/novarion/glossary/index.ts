import type { Term } from '@/lib/engine/glossary';
import { glossaryOf, jargon, named, rowTerms, type Named } from '@/lib/kit';
import { laterTechniques } from '../levels/techniques';
import { pack } from '../pack';
import type { Tables } from '../pack/schema';
import { allCallings, allClasses } from '../rules/catalogue';
import { ATTRIBUTE } from '../rules/traits';
import * as character from './character';
import * as goods from './goods';
import { RULES } from './rules';
import * as setting from './setting';

const own = ({ text }: { text?: string }): string | undefined => text;
const firstLevel = ({ levels }: { levels: { text: string }[] }): string | undefined => levels[0]?.text;

/** The pack summarises these itself, though revision 1 has no summaries of implants. A GM's summary comes first. */
function summarised(kind: string, tables: Tables, table: 'techniques' | 'cyberware'): Term[] {
  const rows: (Named & { text?: string })[] = tables[table].rows;
  const unchanged = pack.tables[table].rows.filter(
    ({ id, text }) => (rows.find((row) => row.id === id)?.text ?? text) === text,
  );
  const meanings = Object.fromEntries(unchanged.map(({ id, text = '' }) => [id, text]));
  return rowTerms(kind, rows, { meanings, own, doubt: 'unchecked' });
}

/** A package has names of its own for some of its gear. */
const PACKED = jargon(
  {
    'Knife|Spear': 'A plain blade, short or on a pole.',
    'monoblade|thermal knife': 'A blade with a high-tech edge.',
    'hide armour': 'Thick skins that turn a knife.',
  },
  'unchecked',
  'Gear',
);

export const glossary = glossaryOf((tables: Tables) => [
  rowTerms('Skill', tables.skills.rows, { meanings: character.SKILLS }),
  rowTerms('Attribute', ATTRIBUTE.rows(tables), {
    meanings: character.ATTRIBUTES,
    forms: ({ id }) => [id.toUpperCase()],
  }),
  rowTerms('Focus', tables.foci.rows, { meanings: character.FOCI, own: firstLevel }),
  rowTerms('Species', tables.species.rows, { meanings: character.SPECIES, own: firstLevel }),
  rowTerms('Class', [...allClasses(tables), { ...named('Adventurer'), text: '' }], {
    meanings: character.CLASSES,
    own,
  }),
  summarised('Technique', tables, 'techniques'),
  rowTerms('Technique', laterTechniques(tables), { own }),
  rowTerms('Body', tables.vehicles.rows, { meanings: character.VEHICLES }),
  rowTerms('Polity', tables.polities.rows, { meanings: setting.POLITIES, own }),
  rowTerms('Career', allCallings(tables), { meanings: setting.CAREERS, own }),
  rowTerms('Faction', tables.factions.rows, { meanings: setting.FACTIONS }),
  rowTerms('Contact', tables['contact-fields'].rows, { meanings: setting.CONTACT_FIELDS }),
  summarised('Implant', tables, 'cyberware'),
  rowTerms('Package', tables.packages.rows, { meanings: goods.PACKAGES }),
  rowTerms('Armour', tables.armour.rows, { meanings: goods.ARMOUR, doubt: 'unchecked' }),
  rowTerms('Weapon', tables.weapons.rows, { meanings: goods.WEAPONS, doubt: 'unchecked' }),
  rowTerms('Sacred weapon', tables['sacred-weapons'].rows, {
    meanings: character.SACRED_WEAPONS,
    doubt: 'unchecked',
  }),
  rowTerms('Gear', tables.gear.rows, { meanings: goods.GEAR, doubt: 'unchecked' }),
  PACKED,
  RULES,
]);
