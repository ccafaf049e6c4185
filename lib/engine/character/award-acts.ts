import type { EntryBody, EntryOf } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { amountProblem, awardKind, awardProblem } from '../awards';
import { replayOf, type Character } from './character';
import { requireAlive } from './death';
import { underWay } from './phase';
import { isBuiltOn } from './seals';
import { ONE_CLAIM, requireStatus } from './status';

export function decideAward(character: Character, act: EntryBody<EntryOf<'award'>>): EntryBody {
  const { award, amount, of, order } = act;
  const { entries, standing, status } = character;
  const earlier = entries.filter((entry) => entry.kind === 'award');
  if (earlier.some((entry) => entry.order === order)) throw new Stale(ONE_CLAIM);
  if (earlier.length >= LIMITS.awards)
    throw new Refusal(`A character takes at most ${LIMITS.awards} awards.`);
  const kind = awardKind(standing.game.system, award);
  if (!kind) throw new Refusal(`${quoted(award)} is not an award in ${standing.game.system.name}.`);
  requireAlive(character);
  // A draft's adjustments apply last, and would overwrite what the award gave.
  const starts = status === 'draft' && kind.starting && standing.adjustments.length === 0;
  if (!starts && (status === 'draft' || status === 'submitted'))
    throw new Refusal('A character grows once it has been approved.');
  if (!starts) requireStatus(character, 'approved');
  const problem = starts
    ? amountProblem(kind, amount)
    : awardProblem(kind, replayOf(underWay(character)).life, act);
  if (problem) throw new Refusal(problem);
  return { kind: 'award', award, amount, order, ...(of !== undefined && { of }) };
}

export function checkRemoveAward(character: Character, target: number): void {
  requireStatus(character, 'draft', 'submitted', 'approved');
  if (character.entries[target]?.kind !== 'award') throw new Refusal(`Entry ${target} is not an award.`);
  if (character.fates.has(target)) throw new Stale('That award has already been taken back.');
  const starting = character.status === 'approved' && character.standing.growth?.since === 0;
  const inCreation = starting && character.standing.growth?.awards.some(({ seq }) => seq === target);
  if (inCreation || isBuiltOn(character, target))
    throw new Refusal('Approved growth rests on that award. Withdraw the approval first.');
}
