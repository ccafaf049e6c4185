import { named } from '@/lib/kit';
import { memo } from '@/lib/memo';
import type { Tables, Technique } from '../pack/schema';

// Like the figures in table.ts, these ids, levels and disciplines are fixed for good. The words may change.

type Level = Record<string, string>;

/** Levels 2, 3 and 4. */
const discipline = (id: string, ...levels: Level[]): Technique[] =>
  levels.flatMap((level, above) =>
    Object.entries(level).map(([name, text]) => ({
      ...named(name),
      text,
      discipline: id,
      level: above + 2,
      standsAlone: false,
    })),
  );

const LATER: Technique[] = [
  ...discipline(
    'biopsionics',
    {
      'Invincible Stand': 'You keep someone fighting at 0 hit points, one round at a time.',
      'Major Organ Restoration': 'Your healing regrows lost limbs and organs.',
      'Tissue Integrity Field': 'Your healing spreads to every ally within 10 m of the patient.',
    },
    {
      'Accelerated Succor': 'Once a round you heal without using an action, or out of turn for more Effort.',
      Metamorph: 'You give a willing body another humanoid shape, even that of a real person.',
      'Teratic Overload': 'Your touch does 1d6 for each level of Biopsionics, tripled on a failed save.',
    },
    {
      'Holistic Optimization Patterning':
        'For 2 System Strain, someone has 20 more hit points for a scene, and +2 to hit, damage and feats of STR or DEX.',
      'Quintessential Reconstruction': 'If you are killed you grow back in a day, and lose 1 from a score.',
    },
  ),
  ...discipline(
    'metapsionics',
    {
      'Neural Trap': 'You let a psychic’s attack land, and they get no save against your answer.',
      'Psychic Static': 'You cancel a power that you notice, unless its user outspends you.',
      'Suspended Manifestation': 'You pay for one power now, and hold it ready to loose in an instant.',
    },
    {
      'Concert of Minds': 'Willing psychics whom you link can use each other’s powers.',
      'Metadimensional Friction': 'A psychic in sight takes damage whenever they spend Effort.',
      'Psychic Tutelage': 'You can train new psychics without harm to them.',
      'Surge Momentum': 'A save against your power is made at a penalty of your Metapsionics.',
    },
    {
      'Flawless Mastery': 'One technique of your choice costs you no Effort.',
      'Impervious Pavis of Will':
        'One discipline cannot touch you, and for Effort you shield your allies too.',
    },
  ),
  ...discipline(
    'precognition',
    {
      'Alternate Outcome': 'You or an ally roll a failure again, once a day each.',
      'Destiny’s Shield': 'A hit on you is rolled again, and does its worst if it still lands.',
    },
    {
      'Anguished Vision': 'Once a day, the round that just went wrong was only a vision.',
      'Cursed Luck': 'A foe in sight rolls everything twice, and keeps the worse.',
      'Forced Outcome': 'Cards, wheels and small accidents fall as you wish.',
    },
    {
      'Not My Time': 'Once a week, luck steps in when you are about to die.',
      Prophecy: 'Once a month you foretell something of your coming year, and it happens unless opposed.',
    },
  ),
  ...discipline(
    'telekinesis',
    {
      'Impact Sump': 'Once a day, a blow, a bullet or a fall does you no harm.',
      'Slip Field': 'A patch of ground 10 m across turns too slick for your foes to stand on.',
      'Telekinetic Expertise': 'Moving things with your mind costs you no Effort.',
      Thermokinesis: 'You burn, melt or freeze a thing that you could lift.',
    },
    {
      'Reactive Telekinesis': 'You turn a blow or a bullet that missed you back on its sender.',
      'Tangible Force Construct': 'You shape a solid object out of force, up to 3 m a side.',
      'Telekinetic Ram': 'After a round’s delay, you smash something that stands still for 5d12.',
    },
    {
      'Force Puppetry': 'You work another’s body, or a small vehicle, like a puppet.',
      'Telekinetic Flight': 'You and up to six allies fly at twice your usual speed.',
    },
  ),
  ...discipline(
    'telepathy',
    {
      'Far Thought': 'You reach a mind that you have touched before from 100 km, and farther with skill.',
      'Suppress Cognition': 'For a scene, a mind in contact cannot think of one thing that you choose.',
    },
    {
      'Reflex Response': 'A mind in contact acts at once on an urge that you plant.',
      'Telepathic Assault':
        'A mind in contact takes 6d6, or 9d6 at Telepathy-4, which stuns but never kills.',
    },
    {
      'Memory Editing': 'You rewrite up to a day of someone’s memories.',
      'Unity of Thought': 'Up to six allies think as one with you, and one of them acts twice each round.',
    },
  ),
  ...discipline(
    'teleportation',
    {
      'Burdened Apportation': 'You take three companions along for each level of Teleportation.',
      'Perceptive Dislocation': 'You look in on any place that you could jump to.',
      'Spatial Synchrony Mandala': 'You mark one thing or friend, and can find it and jump to it in range.',
    },
    {
      'Effortless Apportation': 'A plain jump costs you no Effort.',
      'Rift Reduplication': 'You make a second jump in a round, so you can go in, act and get out.',
      Stutterjump: 'You flicker in place, for an armour class of 20 that nothing modifies.',
    },
    {
      'Deep Intrusion': 'You jump blind into a building or a ship that you can see.',
      'Offensive Apportation': 'Your touch sends someone unwilling to a place that you could jump to.',
    },
  ),
];

/** The later techniques of the pack's disciplines. A row of the GM's takes the place of one with its id. */
export const laterTechniques = memo(({ techniques, skills }: Tables): Technique[] =>
  LATER.filter(
    ({ id, discipline }) =>
      !techniques.rows.some((row) => row.id === id) &&
      skills.rows.some((skill) => skill.id === discipline && skill.kind === 'psychic'),
  ),
);

export const allTechniques = memo((tables: Tables): Technique[] => [
  ...tables.techniques.rows,
  ...laterTechniques(tables),
]);
