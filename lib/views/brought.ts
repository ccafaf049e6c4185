import { bringsOf } from '@/lib/engine/character/bringing';
import type { Character } from '@/lib/engine/character/character';
import { isDiceEntry } from '@/lib/ledger/entries';
import { counted } from '@/lib/words';

export const BROUGHT_FROM = { 'other-campaign': 'another campaign', file: 'a file' };

const BEGINNINGS: Record<string, string | undefined> = {
  practice: 'It began in practice, where no campaign saw its dice.',
  cli: 'It began on the command line, where no campaign saw its dice.',
};

/** Where it had been before its last move, so that passing through a campaign launders nothing. */
export function earlierHistory(character: Character): string[] {
  const earlier = bringsOf(character).slice(0, -1);
  const [first] = character.entries;
  const from = earlier.some(({ origin }) => origin === 'file') ? 'file' : 'other-campaign';
  const often = earlier.length > 1 ? `${earlier.length} times before, at least once` : 'once before,';
  return [
    earlier.length > 0 && `It had been brought in ${often} from ${BROUGHT_FROM[from]}.`,
    first?.kind === 'open' && BEGINNINGS[first.origin],
  ].filter((words) => typeof words === 'string');
}

/** The mark of a character that was brought in. It names no campaign and no person, so it is safe to export. */
export function broughtInWords(character: Character): string | undefined {
  const { opening, entries } = character;
  if (opening.kind !== 'bring') return undefined;
  const rolls = entries.slice(0, opening.seq).filter(isDiceEntry).length;
  const dice = rolls > 0 ? `, with ${counted(rolls, 'roll')} that this campaign did not see` : '';
  const mark = `Brought in from ${BROUGHT_FROM[opening.origin]} on ${opening.at.slice(0, 10)}${dice}.`;
  return [mark, ...earlierHistory(character)].join(' ');
}
