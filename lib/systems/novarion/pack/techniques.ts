import { named } from '@/lib/kit';
import type { Tables, Technique } from './schema';

type Line = [name: string, text: string, more?: Partial<Technique>];

const ALONE = { standsAlone: true };

/** The first line is the core. */
const discipline = (id: string, ...lines: Line[]): Technique[] =>
  lines.map(([name, text, more], index) => ({
    ...named(name),
    text,
    discipline: id,
    level: index === 0 ? 0 : 1,
    standsAlone: index === 0,
    ...more,
  }));

export const techniques: Tables['techniques'] = {
  title: 'Psychic techniques',
  source: 'reconstructed',
  note: 'The names and levels are the book’s, as are the figures for Psychic Refinement and Telekinetic Armory. The other summaries, and which techniques stand alone for a wild talent, have not been checked against it.',
  rows: [
    ...discipline(
      'biopsionics',
      ['Psychic Succor', 'Your touch steadies the dying and, with skill, closes wounds.'],
      ['Mastered Succor', 'Your healing costs less Effort.'],
      ['Organic Purification Protocols', 'Your healing also clears poison and disease.'],
      ['Remote Repair', 'Your healing reaches across a distance.'],
    ),
    ...discipline(
      'metapsionics',
      [
        'Psychic Refinement',
        'You sense psionics at work, and resist them better.',
        {
          perks: [
            { level: 0, perks: [{ type: 'save-bonus', amount: 2, when: 'against psionics' }] },
            { level: 1, perks: [{ type: 'effort', amount: 1 }] },
          ],
        },
      ],
      ['Cloak Powers', 'Other psychics do not sense what you are.', ALONE],
      ['Mindtracing', 'You can follow a power back to its user.', ALONE],
      ['Synthetic Adaptation', 'Your powers work on machine minds.', { needsSkill: ['program', 'fix'] }],
    ),
    ...discipline(
      'precognition',
      ['Oracle', 'You glimpse your own near future.'],
      ['Intuitive Response', 'You are moving before the fight begins.', ALONE],
      ['Sense the Need', 'You happen to have packed the very thing.', ALONE],
      ['Terminal Reflection', 'Your foresight warns you of sudden danger.'],
    ),
    ...discipline(
      'telekinesis',
      ['Telekinetic Manipulation', 'You move things with an unseen hand.'],
      ['Kinetic Transversal', 'You walk on walls and on water.', ALONE],
      ['Pressure Field', 'A skin of force serves you as a vacc suit.', ALONE],
      ['Telekinetic Armory', 'You shape weapons and armour out of force.', { ...ALONE, activeArmour: 15 }],
    ),
    ...discipline(
      'telepathy',
      ['Telepathic Contact', 'You touch another mind and read its feelings.'],
      ['Facile Mind', 'Contact costs you less Effort.'],
      ['Transmit Thought', 'You speak mind to mind.'],
    ),
    ...discipline(
      'teleportation',
      ['Personal Apportation', 'You step from here to a place that you know or can see.'],
      ['Proficient Apportation', 'Short jumps come quickly and easily.'],
      ['Spatial Awareness', 'You feel the shape of everything around you.', ALONE],
    ),
  ],
};
