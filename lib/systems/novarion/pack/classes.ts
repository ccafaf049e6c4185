import { named } from '@/lib/kit';
import type { CharacterClass, Tables } from './schema';

const PLAIN = {
  needsCareer: false,
  hitPoints: 0,
  attackBonus: 0,
  focusPicks: [],
  disciplines: 0,
  skills: [],
};
const MARTIAL = { hitPoints: 2, attackBonus: 1 };
const SACRED = { skills: ['sunblade'], sacredSkill: 'sunblade' };

/** A slash in the name makes it a pairing. */
const row = (name: string, text: string, more: Partial<CharacterClass>): CharacterClass => ({
  ...named(name),
  text,
  ...(name.includes('/') && { partials: name.toLowerCase().split('/') }),
  ...PLAIN,
  ...more,
});

const LEARNS = 'Later levels bring an extra skill point.';

export const classes: Tables['classes'] = {
  title: 'Classes',
  source: 'published',
  rows: [
    row('Warrior', 'Once a scene, shrug off a hit or turn your miss into one.', {
      ...MARTIAL,
      focusPicks: ['combat'],
    }),
    row('Expert', `Once a scene, roll a failed check again. ${LEARNS}`, { focusPicks: ['non-combat'] }),
    row('Psychic', 'Two disciplines, or one twice as deep, powered by Effort.', { disciplines: 2 }),
    row('Expert/Warrior', `A focus of each kind. ${LEARNS}`, {
      ...MARTIAL,
      focusPicks: ['combat', 'non-combat'],
    }),
    row('Expert/Psychic', `One discipline for life. ${LEARNS}`, {
      focusPicks: ['non-combat'],
      disciplines: 1,
    }),
    row('Psychic/Warrior', 'A fighter with one discipline for life.', {
      ...MARTIAL,
      focusPicks: ['combat'],
      disciplines: 1,
    }),
  ],
};

const SLOWER = 'Sunblade powers come at half the pace.';

export const sunbladeClasses: Tables['sunblade-classes'] = {
  title: 'Sunblade',
  source: 'reconstructed',
  note: 'The class is from Codex of the Black Sun. Its figures here come from fan tools, and its pairings follow the pattern of the others.',
  rows: [
    row(
      'Sunblade',
      'A sacred weapon at +1 to hit, and Effort of your own. Arcane foci are open to you at double cost.',
      { ...SACRED, needsCareer: true },
    ),
    row('Expert/Sunblade', `${SLOWER} ${LEARNS}`, { ...SACRED, focusPicks: ['non-combat'] }),
    row('Sunblade/Warrior', `A fighter with a sacred weapon. ${SLOWER}`, {
      ...SACRED,
      ...MARTIAL,
      focusPicks: ['combat'],
    }),
    row('Psychic/Sunblade', `One discipline for life. ${SLOWER}`, { ...SACRED, disciplines: 1 }),
  ],
};

export const sectorClasses: Tables['sector-classes'] = {
  title: 'Judicator',
  source: 'stand-in',
  note: 'The author’s class is not available. This one is Muster’s own.',
  rows: [
    row(
      'Judicator',
      'Once a scene, name a wrongdoer aloud: until it ends you know when they lie, and have +2 to hit them. You gain Notice.',
      {
        needsCareer: true,
        hitPoints: 1,
        focusPicks: ['either'],
        skills: ['notice'],
      },
    ),
  ],
};

type Form = Tables['sacred-weapons']['rows'][number];

const blade = (name: string, damage: string, points: number, attributes: Form['attributes']): Form => ({
  ...named(name),
  kind: name === 'Unarmed' ? 'unarmed' : 'melee',
  damage,
  shock: { points, armourClass: 20 },
  attributes,
  hitBonus: 1,
});

const gun = (name: string, damage: string, metres: number): Form => ({
  ...named(name),
  kind: 'ranged',
  damage,
  attributes: ['dex', 'wis'],
  range: { normal: metres, long: metres },
  hitBonus: 1,
});

export const sacredWeapons: Tables['sacred-weapons'] = {
  title: 'Sacred weapons',
  source: 'reconstructed',
  note: 'From fan tools. Check them against Codex of the Black Sun.',
  rows: [
    blade('Unarmed', '1d8', 1, ['str', 'dex', 'wis']),
    { ...blade('Small melee', '1d8', 1, ['str', 'dex', 'wis']), range: { normal: 10, long: 10 } },
    blade('Medium melee', '1d10', 1, ['str', 'dex', 'wis']),
    blade('Large melee', '1d10+1', 2, ['str', 'wis']),
    gun('Small ranged', '2d6+2', 50),
    gun('Large ranged', '3d8', 500),
  ],
};
