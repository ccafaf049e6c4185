import { isDiceEntry, type EntryBody, type EntryOf, type DiceEntry } from '@/lib/ledger/entries';
import { Refusal, Stale } from '@/lib/refusal';
import { cited, oneOf, quoted, sentence } from '@/lib/words';
import { adjustableIn, takes } from '../adjust';
import { rulesHashOf } from '../system';
import { approvalOf, replaysInFull } from './approval';
import { isAcceptance } from './bringing';
import { submissionOf, replayOf, type Character } from './character';
import { requireAlive } from './death';
import { sealedBefore } from './phase';
import { givenFaces, rollAt } from './player-acts';
import { breaksSeal, isBuiltOn, movedTo } from './seals';
import { requireStatus } from './status';
import { traceOf } from './trace';
import { openRequests, struckHow, underReview } from './verdicts';

/** The procedure names the dice. With a `target` it replaces that roll; without, it is the roll now due. */
export type SetRollAct = Omit<EntryBody<EntryOf<'set-roll'>>, 'dice'>;

export function standingRoll(character: Character, target: number): DiceEntry {
  requireStatus(character, 'draft', 'submitted');
  const roll = character.entries[target];
  if (!isDiceEntry(roll)) throw new Refusal(`Entry ${target} is not a roll.`);
  const struck = struckHow(character, target);
  if (struck)
    throw new Stale(
      struck === 'rejected' ? 'That roll has already been rejected.' : 'That roll no longer stands.',
    );
  return roll;
}

export function checkApproveRoll(character: Character, target: number): void {
  standingRoll(character, target);
  if (character.fates.has(target)) throw new Stale('That roll has already been approved.');
}

export function reachedRoll(character: Character, target: number): DiceEntry {
  const roll = standingRoll(character, target);
  if (traceOf(character).trail.some(({ entry }) => entry === roll)) return roll;
  throw new Refusal('The life does not reach that roll just now, so it can only be approved or rejected.');
}

export function decideSetRoll(character: Character, { kind, step, faces, target }: SetRollAct): EntryBody {
  if (target === undefined) return { kind, ...givenFaces(rollAt(character, step), faces) };
  const roll = reachedRoll(character, target);
  if (roll.step !== step) throw new Refusal(`Entry ${target} is not the roll for ${step}.`);
  return { kind, ...givenFaces(roll, faces), target };
}

export function checkReopen(character: Character, target: number): void {
  requireStatus(character, 'draft', 'submitted');
  if (character.entries[target]?.kind !== 'answer') throw new Refusal(`Entry ${target} is not a choice.`);
  if (struckHow(character, target)) throw new Stale('That choice no longer stands.');
}

export function checkRepin(character: Character, rules: string): void {
  requireStatus(character, 'draft', 'submitted', 'approved');
  const { opening, standing, status } = character;
  if (rules === rulesHashOf(standing.game)) throw new Stale('This character is on those rules already.');
  const game = character.games.get(rules);
  if (game?.system.id !== standing.game.system.id) throw new Refusal('Those are not rules of this system.');
  if (breaksSeal(character, movedTo(standing, game))) {
    throw new Refusal(
      'This character has grown since its approval, and its sealed rolls and choices do not fit the current rules. It stays on its own.',
    );
  }
  if (
    status === 'approved' &&
    opening.origin === 'npc' &&
    !replaysInFull({ ...character, standing: movedTo(standing, game) })
  ) {
    throw new Refusal(
      'This NPC’s life does not fit the current rules, and it has no player to go back to. Keep it as it is, or make a new one.',
    );
  }
}

export function checkDecline(character: Character, target: number): void {
  if (character.entries[target]?.kind !== 'request') throw new Refusal(`Entry ${target} is not a request.`);
  if (!openRequests(character).some(({ seq }) => seq === target))
    throw new Stale('That request has been settled.');
}

export function checkAdjust(character: Character, { id, value }: EntryBody<EntryOf<'adjust'>>): void {
  requireStatus(character, 'draft', 'submitted', 'approved');
  requireAlive(character);
  const { life, prompt } = replayOf(character);
  if (prompt)
    throw new Refusal(
      sentence(`A sheet is adjusted once the life is complete; this one is at ${cited(prompt.title)}`),
    );
  const offer = adjustableIn(character.standing.game, life).find((each) => each.id === id);
  if (!offer) throw new Refusal(`${quoted(id)} is not a number that can be adjusted on this sheet.`);
  if (!takes(offer, value)) {
    const { label, min, max, allowed } = offer;
    throw new Refusal(
      `${label} is ${allowed ? oneOf(allowed.map(String)) : `a whole number from ${min} to ${max}`}.`,
    );
  }
  if (life.values[id] === value) throw new Stale(`${offer.label} is ${value} already.`);
}

export function checkRemoveAdjustment(character: Character, target: number): void {
  requireStatus(character, 'draft', 'submitted', 'approved');
  if (character.entries[target]?.kind !== 'adjust')
    throw new Refusal(`Entry ${target} is not an adjustment.`);
  if (character.fates.has(target)) throw new Stale('That adjustment has already been removed.');
  if (isBuiltOn(character, target))
    throw new Refusal('Approved growth rests on that adjustment. Adjust the number again instead.');
}

export function checkWithdrawApproval(character: Character, target: number): void {
  const kind = character.entries[target]?.kind;
  if (kind !== 'approve' && kind !== 'approve-on-trust')
    throw new Refusal(`Entry ${target} is not an approval.`);
  if (character.opening.origin === 'npc' && sealedBefore(character) === 0)
    throw new Refusal('An NPC has no player to go back to. To take it out of play, dismiss it.');
  if (underReview(character)) throw new Stale('This character is no longer approved.');
  requireStatus(character, 'approved');
  if (character.phase && sealedBefore(character) < target)
    throw new Stale('That approval has been withdrawn.');
  if (approvalOf(character)?.seq !== target)
    throw new Stale('The character has been approved again since you saw it. Look at the new version.');
  if (sealedBefore(character) > target)
    throw new Refusal('The character has had an award since that approval. Take the award back first.');
  if (isAcceptance(character, target)) return;
  const { growth, adjustments, benefits } = character.standing;
  if (
    growth?.base &&
    adjustments.length + benefits.length > growth.base.adjustments.length + growth.base.benefits.length
  )
    throw new Refusal('The sheet has had an adjustment or a benefit since that approval. Remove it first.');
}

export function checkSubmission(character: Character, target: number): void {
  requireStatus(character, 'submitted');
  if (submissionOf(character)?.seq !== target) {
    throw new Stale('The character has been submitted again since you saw it. Look at the new version.');
  }
}
