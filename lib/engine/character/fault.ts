import { faultAt } from '../prompts/pick';
import { recall, type Character } from './character';
import { underWay } from './phase';

/** The fault in its game at which a draft or an open phase waits, as "Line 12: …". */
export function faultMetBy(character: Character): string | undefined {
  const open = underWay(character);
  return open.status === 'draft' ? faultAt(recall(open).prompt) : undefined;
}
