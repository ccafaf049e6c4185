import type { Meanings } from '@/lib/kit';

export const POLITIES: Meanings = {
  verrane: 'An old empire that runs on rank.',
  tessaly: 'A state that is also a company.',
  freemoor: 'A lawless city of ships.',
  ashkel: 'A world ruled by its church.',
  kestrel: 'A young republic on the frontier.',
};

export const CAREERS: Meanings = {
  college: 'A term of study before you start work.',
  'military-academy': 'A term of training to be an officer.',
  army: 'You are a soldier on the ground.',
  navy: 'You crew a warship.',
  merchant: 'You carry cargo between the stars.',
  corporate: 'You work for a giant company.',
  politician: 'You work in politics.',
  criminal: 'You work for the mob.',
  corsair: 'You rob ships.',
  scientist: 'You study the machines of a lost age.',
  physician: 'You are a doctor, far from any hospital.',
  scout: 'You explore unknown worlds.',
  psion: 'You are a psychic in the pay of the state.',
  vigil: 'You are a warrior monk.',
  magistrate: 'You are a travelling judge.',
  drifter: 'You go from place to place, with no job.',
  docker: 'You load ships at a starport.',
};

export const FACTIONS: Meanings = {
  'verrane-throne': 'The empress of Verrane and her court.',
  'tessaly-board': 'The directors who govern Tessaly.',
  'freemoor-moot': 'The noisy gathering that passes for Freemoor’s government.',
  'ashkel-synod': 'The priests who govern Ashkel.',
  'kestrel-assembly': 'The parliament of Kestrel Reach.',
  'far-traders-guild': 'The league of merchants who trade between stars.',
  'quiet-hand': 'The sector’s crime syndicate.',
  'red-wake': 'The sector’s pirate fleet.',
  'circuit-courts': 'The judges who travel from world to world.',
  'dawn-vigil': 'The order that trains Sunblades.',
  'dockers-union': 'The workers who can shut any starport.',
};

export const CONTACT_FIELDS: Meanings = {
  academia: 'The world of scholars and scientists.',
  business: 'The world of trade and finance.',
  clergy: 'Priests, monks and others in holy orders.',
  frontier: 'The edge of the map, and those who live there.',
  government: 'The world of officials and politicians.',
  law: 'The world of judges, lawyers and police officers.',
  medicine: 'The world of doctors and nurses.',
  military: 'The armed forces, and those who serve in them.',
  psychics: 'People with powers of the mind.',
  starport: 'Where ships dock, and those who work there.',
  underworld: 'The world of thieves, smugglers and other criminals.',
};
