import type { EntryBody, Entry, EntryOf } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { checkRemoveAward, decideAward } from './award-acts';
import { checkBenefit, checkRemoveBenefit } from './benefit-acts';
import { checkBrought, checkRefuse, decideBring } from './bringing';
import { PLAYER_KINDS, type Character } from './character';
import { requireAlive } from './death';
import * as gm from './gm-acts';
import { isDead, PHASE_KINDS, sealedBefore, underWay } from './phase';
import * as player from './player-acts';
import { requireStatus } from './status';

/** Something that a player, a GM or the host asks to do. */
export type Act =
  | player.RollAct
  | gm.SetRollAct
  | Omit<EntryBody<EntryOf<'typed-roll'>>, 'dice'>
  | EntryBody<Exclude<Entry, EntryOf<'open' | 'void' | 'roll' | 'set-roll' | 'typed-roll'>>>;

/** The check of each act whose only field is its `target`. */
const TARGET_CHECKS = {
  undo: player.checkUndo,
  mulligan: player.checkMulligan,
  request: player.checkRequest,
  'approve-roll': gm.checkApproveRoll,
  'reject-roll': gm.standingRoll,
  rewind: gm.reachedRoll,
  reopen: gm.checkReopen,
  decline: gm.checkDecline,
  'remove-adjustment': gm.checkRemoveAdjustment,
  'remove-benefit': checkRemoveBenefit,
  'remove-award': checkRemoveAward,
  approve: gm.checkSubmission,
  'approve-on-trust': gm.checkSubmission,
  'withdraw-approval': gm.checkWithdrawApproval,
  return: gm.checkSubmission,
  refuse: checkRefuse,
};

/** Bodies are built field by field, so that nothing else a caller holds, such as a reason, enters the chain. */
function bodiesFor(character: Character, act: Act): EntryBody[] {
  switch (act.kind) {
    case 'roll':
      return player.decideRoll(character, act);
    case 'typed-roll':
      return [{ kind: act.kind, ...player.givenFaces(player.rollAt(character, act.step), act.faces) }];
    case 'set-roll':
      return [gm.decideSetRoll(character, act)];
    case 'answer':
      return [player.decideAnswer(character, act)];
    case 'repin':
      gm.checkRepin(character, act.rules);
      return [{ kind: act.kind, rules: act.rules }];
    case 'adjust':
      gm.checkAdjust(character, act);
      return [{ kind: act.kind, id: act.id, value: act.value }];
    case 'benefit':
      checkBenefit(character, act);
      return [{ kind: act.kind, connection: act.connection, with: act.with, id: act.id }];
    case 'award':
      return [decideAward(character, act)];
    case 'submit':
      player.checkSubmit(character);
      return [{ kind: act.kind }];
    case 'abandon':
      requireStatus(character, 'draft', 'submitted');
      requireAlive(character);
      return [{ kind: act.kind }];
    case 'retire':
      if (character.status === 'draft' || character.status === 'submitted') {
        throw new Refusal(
          'Only an approved character can be retired. One that is not yet approved is abandoned.',
        );
      }
      if (!act.dead || isDead(character) || character.status !== 'retired')
        requireStatus(character, 'approved');
      return [{ kind: act.kind, ...(act.dead && { dead: act.dead }) }];
    case 'reinstate':
      if (character.status !== 'retired') throw new Stale('This character is not retired.');
      return [{ kind: act.kind }];
    case 'hand-over':
      requireStatus(character, 'draft', 'submitted', 'approved');
      requireAlive(character);
      return [{ kind: act.kind, to: act.to }];
    case 'bring':
      return [decideBring(character, act)];
    case 'rekey':
      return [{ kind: act.kind, commit: act.commit }];
    default:
      TARGET_CHECKS[act.kind](character, act.target);
      return [{ kind: act.kind, target: act.target }];
  }
}

/** The review rules: what an act adds to the ledger, or why it is refused. The server and the verifier share it. */
export function decide(character: Character, act: Act): EntryBody[] {
  checkBrought(character, act);
  const ofPhase = PHASE_KINDS.has(act.kind);
  if (ofPhase && 'target' in act && act.target !== undefined && act.target < sealedBefore(character))
    throw new Stale('An approval has sealed that entry, so it can no longer change.');
  const bodies = bodiesFor(ofPhase ? underWay(character) : character, act);
  if (PLAYER_KINDS.has(act.kind) && character.playerEntries + bodies.length > LIMITS.playerEntries) {
    const limit = counted(LIMITS.playerEntries, 'entry', 'entries');
    throw new Refusal(`A player can make at most ${limit} in one ledger. Start a new character.`);
  }
  return bodies;
}

/**
 * Sending a character back also removes its adjustments, or they would overwrite the life that is played afresh. The
 * removals are entries of their own, which `decide` does not insist on, since a version 1 ledger has none.
 * A phase has no adjustments of its own.
 */
export const removalsWith = ({ standing, phase }: Character, act: Act): EntryBody[] =>
  act.kind === 'rewind' && !phase
    ? standing.adjustments.map(({ seq }) => ({ kind: 'remove-adjustment', target: seq }))
    : [];
