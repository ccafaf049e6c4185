import { character, VIEWERS } from '../support/roles';

export const ROWS = {
  'attempts.get': { allowed: VIEWERS, input: character },
  'attempts.compare': { allowed: VIEWERS, stage: 'rolled', input: character },
};
