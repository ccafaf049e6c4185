import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import { phrases } from '@/lib/kit';
import { lowered, withArticle } from '@/lib/words';

// The words of the life story. Each phrase is for the row of that name.

export const birthright = phrases({
  Physique: 'a strong body',
  Coordination: 'quick reflexes',
  Intellect: 'a keen mind',
  'Social background': 'good connections',
});

export const landscape = phrases(
  {
    'Inland waterways': 'along the rivers',
    'Sea surface': 'on the open seas',
    'Sea submerged': 'beneath the seas',
  },
  (name) => `${name.endsWith('flats') ? 'on' : 'among'} the ${lowered(name)}`,
);

export const pull = phrases({ 'Near weightless gravity': 'almost no gravity' }, lowered);

export const upbringing = phrases(
  {
    'Unfostered orphan': 'Was an orphan whom nobody took in.',
    'Oppressed minority': 'Belonged to an oppressed minority.',
    'Poor colonist family': 'Came from a family of poor colonists.',
    'Family fallen on hard times': 'Came from a family that had fallen on hard times.',
    'Communal colony': 'Was raised by a whole commune.',
    'Lower middle class family': 'Came from a family of modest means.',
    'Skilled tech family': 'Came from a family of skilled technicians.',
    'Local establishment': 'Was a child of the local establishment.',
    'Independent trading family': 'Came from a family of independent traders.',
    'Family runs planetary corporation': 'Came from a family that ran a planetary corporation.',
    'Family dominates planet': 'Came from the family that dominated the planet.',
    'Family dominates star system': 'Came from the family that dominated the star system.',
    'Family influences entire Federation': 'Came from a family with a voice in the whole Federation.',
    'Wealthy dilettante': 'Was too rich to need to do anything.',
  },
  (name) => `Home could be summed up in a few words: ${name}.`,
);

export const subject = phrases({ Humanities: 'the humanities', Military: 'warfare' }, lowered);

export const skillInWords = phrases(
  {
    Ambush: 'ambushes',
    Battlefield: 'battlefield tactics',
    Jetpack: 'jetpacks',
    'Arc gun': 'arc guns',
    'Laser/stun pistol': 'laser pistols',
    'Paint gun': 'paint guns',
    Pilot: 'piloting',
    Treatment: 'medical treatment',
    'Compu/robot tech': 'robotics',
    'Forgery/counterfeiting': 'forgery',
    Streetwise: 'the ways of the street',
    Urban: 'city life',
  },
  lowered,
);

/** A skill, an environ or a gravity, as something to be trained in. */
export const craft = ({ id, label }: AllocateRow): string =>
  /^(?:environ|gravity)\./.test(id) ? `coping with ${pull(label)}` : skillInWords(label);

export const worker = phrases({ 'Reporter/Journalist': 'a reporter' }, (name) => withArticle(lowered(name)));

/** Nothing, for a status that is no part of the story. */
export const renown = phrases(
  {
    'Federation-wide celebrity': 'Is famous throughout the Federation.',
    'Wanted by federation': 'Is wanted by the Federation.',
  },
  () => '',
);
