import { replayOf, type Character } from '@/lib/engine/character/character';
import type { Act } from '@/lib/engine/character/decide';
import { underWay } from '@/lib/engine/character/phase';
import { waitingRolls } from '@/lib/engine/character/verdicts';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Queries } from '../db/transact';
import type { Seat } from './seats';
import { ALIVE, diedOf } from './table';

// What a campaign's policy and the server's limits allow a member. Each function throws a `Refusal`.

const ADVANCING: readonly Act['kind'][] = ['roll', 'typed-roll', 'answer', 'submit'];

/** The GM's acts that need a limit. Each of the others answers an entry of the player's, and those are limited already. */
export const REPEATABLE: readonly string[] = [
  'set-roll',
  'adjust',
  'repin',
  'hand-over',
  'reinstate',
  'withdraw-approval',
];

export const REPEATABLE_IN_WORDS = `${counted(LIMITS.gmEntries, 'ruling')}, adjustments, hand-overs, withdrawn approvals and changes of rules in all`;

const repeatableIn = ({ entries }: Character): number =>
  entries.filter(({ kind }) => REPEATABLE.includes(kind)).length;

export async function spendMulligan(tx: Queries, { id, policy: { mulligans } }: Seat): Promise<void> {
  const spent = await tx.member.updateMany({
    where: { id, mulligans: { lt: mulligans } },
    data: { mulligans: { increment: 1 } },
  });
  if (spent.count > 0) return;
  throw new Refusal(
    mulligans === 0
      ? 'This campaign grants no mulligans.'
      : `This campaign grants ${counted(mulligans, 'mulligan')}, and you have none left.`,
  );
}

/** Checks a command that the review rules allow against the policy. `before` is the character as it was loaded. */
export function checkCommand(
  seat: Seat,
  before: Character,
  { kind, step }: { kind: Act['kind']; step?: string },
): void {
  const { policy, role } = seat;
  if (REPEATABLE.includes(kind) && repeatableIn(before) >= LIMITS.gmEntries) {
    throw new Refusal(`One character takes at most ${REPEATABLE_IN_WORDS}.`);
  }
  if (kind === 'hand-over' && before.opening.origin === 'npc') {
    throw new Refusal('An NPC cannot be handed to a member: no player’s browser took part in its dice.');
  }
  if (kind === 'typed-roll' && !policy.typedDice) {
    throw new Refusal('This campaign does not allow physical dice to be typed in.');
  }
  if (policy.mode !== 'each-roll' || role === 'gm' || !ADVANCING.includes(kind)) return;
  // Several typed rolls come in one command, and may not reach past those that one click would make.
  const typedAhead =
    kind === 'typed-roll' && !replayOf(underWay(before)).batch.some((roll) => roll.step === step);
  if (typedAhead || waitingRolls(before).length > 0) {
    throw new Refusal('In this campaign the GM approves each roll before you go on.');
  }
}

async function deathsOf(tx: Queries, id: string): Promise<number> {
  const { uncounted } = await tx.member.findUniqueOrThrow({ where: { id }, select: { uncounted: true } });
  return tx.character.count({ where: diedOf(id, uncounted) });
}

/** For a player's own undo or mulligan that has brought a character back to life: another may have taken its place. */
export async function checkRevival(tx: Queries, { id, role, policy }: Seat): Promise<void> {
  if (role === 'gm') return;
  const { attempts, uncounted } = await tx.member.findUniqueOrThrow({ where: { id } });
  const used = attempts - uncounted - (await deathsOf(tx, id));
  const living = await tx.character.count({ where: { ownerId: id, ...ALIVE } });
  if (used > (policy.maxAttempts ?? Infinity) || living > (policy.maxCharacters ?? Infinity))
    throw new Refusal(
      'You have started another character in this one’s place, so only your GM can bring it back to life.',
    );
}

/** The caps on starting a character. A GM is bound only by the limit on the whole campaign. */
export async function checkNewAttempt(tx: Queries, seat: Seat, attempt: number): Promise<void> {
  const { maxAttempts, maxCharacters } = seat.policy;
  if ((await tx.character.count({ where: { campaignId: seat.campaignId } })) >= LIMITS.characters) {
    throw new Refusal(`A campaign holds at most ${counted(LIMITS.characters, 'character')}.`);
  }
  if (seat.role === 'gm') return;
  if (maxAttempts !== null && attempt - (await deathsOf(tx, seat.id)) > maxAttempts) {
    throw new Refusal(
      `This campaign allows each player ${counted(maxAttempts, 'attempt')}, and you have none left.`,
    );
  }
  const where = { ownerId: seat.id, ...ALIVE };
  if (maxCharacters !== null && (await tx.character.count({ where })) >= maxCharacters) {
    throw new Refusal(
      `This campaign allows each player ${counted(maxCharacters, 'character')} at a time. Abandon or retire one first.`,
    );
  }
}

/** For an account that is about to make a campaign, or to join one. */
export async function checkCampaignLimit(tx: Queries, userId: string): Promise<void> {
  if ((await tx.member.count({ where: { userId, leftAt: null } })) < LIMITS.campaigns) return;
  throw new Refusal(
    `An account is in at most ${counted(LIMITS.campaigns, 'campaign')}, archived ones included. Leave or delete one first.`,
  );
}
