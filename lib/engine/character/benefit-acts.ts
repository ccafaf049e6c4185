import type { EntryBody, EntryOf } from '@/lib/ledger/entries';
import { Refusal, Stale } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { benefitsIn, earnsBenefits, MOST_BENEFITS } from '../benefits';
import type { Benefit } from '../system';
import { approvalOf } from './approval';
import { replayOf, type Character } from './character';
import { DIED, diedInService } from './death';
import { layersOf } from './phase';
import { isBuiltOn } from './seals';
import { requireStatus } from './status';

/** Benefits apply before the GM's adjustments, so a number that the GM has set is not on offer. */
export function benefitsOnOffer({ standing, replays }: Character): Benefit[] {
  const { game, adjustments } = standing;
  const { life, prompt } = replays.get(adjustments.length > 0 ? { ...standing, adjustments: [] } : standing);
  return prompt ? [] : benefitsIn(game, life).filter(({ id }) => !adjustments.some((set) => set.id === id));
}

/** Why no connection can earn the character a further benefit just now, if none can. */
export function whyNoBenefit(character: Character): string | undefined {
  const { standing, entries } = character;
  if (diedInService(character)) return `${DIED} It earns no benefit.`;
  if (character.unaccepted) return 'A benefit is chosen once a GM has accepted the character.';
  if (!earnsBenefits(standing.game))
    return 'A benefit needs the house rule Connections, which is off for this character.';
  if (standing.benefits.length >= MOST_BENEFITS)
    return 'Connections earn a character two benefits at most, and this one has both.';
  // Otherwise a player could choose again before each session, by ending a connection and making it anew.
  const firstAward = layersOf(standing)[1]?.growth?.since;
  const sinceApproval = entries.slice(approvalOf(character, firstAward)?.seq ?? entries.length);
  if (sinceApproval.filter(({ kind }) => kind === 'benefit').length >= MOST_BENEFITS)
    return 'A character takes two benefits at most after its approval, and this one has.';
  if (replayOf(character).prompt) return 'A benefit is chosen once the life is complete.';
}

export function checkBenefit(character: Character, act: EntryBody<EntryOf<'benefit'>>): void {
  requireStatus(character, 'draft', 'submitted', 'approved');
  if (act.with === character.opening.character) throw new Refusal('A connection is with another character.');
  if (character.standing.benefits.some(({ connection }) => connection === act.connection))
    throw new Stale('That connection has earned its benefit already.');
  const problem = whyNoBenefit(character);
  if (problem) throw new Refusal(problem);
  if (!benefitsOnOffer(character).some(({ id }) => id === act.id))
    throw new Refusal(`${quoted(act.id)} is not a benefit that this character can take.`);
}

/** In any status, since a benefit must not outlast its connection. */
export function checkRemoveBenefit(character: Character, target: number): void {
  if (character.entries[target]?.kind !== 'benefit') throw new Refusal(`Entry ${target} is not a benefit.`);
  if (character.fates.has(target)) throw new Stale('That benefit has already been removed.');
  if (isBuiltOn(character, target)) throw new Refusal('Approved growth rests on that benefit, so it stays.');
}
