import type { Character } from '@/lib/engine/character/character';
import type { Act } from '@/lib/engine/character/decide';
import { waitingRolls } from '@/lib/engine/character/verdicts';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Queries } from '../db/transact';
import type { Seat } from './seats';

export const MODES = ['afterwards', 'each-roll', 'trust'] as const;

/** How a campaign is reviewed. Unlike its rules, this is not pinned: a change applies to every character at once. */
export interface Policy {
  mode: (typeof MODES)[number];
  mulligans: number;
  maxCharacters: number | null;
  maxAttempts: number | null;
  typedDice: boolean;
  openSheets: boolean;
}

export function policyOf(campaign: Omit<Policy, 'mode'> & { mode: string }): Policy {
  const { mulligans, maxCharacters, maxAttempts, typedDice, openSheets } = campaign;
  const mode = MODES.find((known) => known === campaign.mode) ?? 'afterwards';
  return { mode, mulligans, maxCharacters, maxAttempts, typedDice, openSheets };
}

const GOING_ON: readonly Act['kind'][] = ['roll', 'typed-roll', 'answer', 'submit'];

/** Every other act of a GM's answers an entry of the player's, and those have their own limit. */
const REPEATABLE: readonly string[] = [
  'set-roll',
  'adjust',
  'repin',
  'hand-over',
  'reinstate',
  'withdraw-approval',
];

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

/** What the campaign has to say about an act that the review rules allow. `batch` is what one click would roll. */
export function admit(
  seat: Seat,
  before: Character,
  batch: readonly { step: string }[],
  { kind, step }: { kind: Act['kind']; step?: string },
): void {
  const { policy, role } = seat;
  if (REPEATABLE.includes(kind) && repeatableIn(before) >= LIMITS.gmEntries) {
    throw new Refusal(
      `One character takes at most ${counted(LIMITS.gmEntries, 'ruling')}, adjustments, hand-overs, withdrawn approvals and changes of rules in all.`,
    );
  }
  if (kind === 'hand-over' && before.opening.origin === 'npc') {
    throw new Refusal('An NPC cannot be handed to a member: no player’s browser took part in its dice.');
  }
  if (kind === 'typed-roll' && !policy.typedDice) {
    throw new Refusal('This campaign does not allow physical dice to be typed in.');
  }
  if (policy.mode !== 'each-roll' || role === 'gm' || !GOING_ON.includes(kind)) return;
  // Several typed rolls come in one command, and may not reach past those that one click would make.
  const typedAhead = kind === 'typed-roll' && !batch.some((roll) => roll.step === step);
  if (typedAhead || waitingRolls(before).length > 0) {
    throw new Refusal('In this campaign the GM approves each roll before you go on.');
  }
}

/** The caps on starting a character. A GM is bound only by the limit on the whole campaign. */
export async function admitAttempt(tx: Queries, seat: Seat, attempt: number): Promise<void> {
  const { maxAttempts, maxCharacters } = seat.policy;
  if ((await tx.character.count({ where: { campaignId: seat.campaignId } })) >= LIMITS.characters) {
    throw new Refusal(`A campaign holds at most ${counted(LIMITS.characters, 'character')}.`);
  }
  if (seat.role === 'gm') return;
  if (maxAttempts !== null && attempt > maxAttempts) {
    throw new Refusal(
      `This campaign allows each player ${counted(maxAttempts, 'attempt')}, and you have none left.`,
    );
  }
  const where = { ownerId: seat.id, status: { in: ['draft', 'submitted', 'approved'] } };
  if (maxCharacters !== null && (await tx.character.count({ where })) >= maxCharacters) {
    throw new Refusal(
      `This campaign allows each player ${counted(maxCharacters, 'character')} at a time. Abandon or retire one first.`,
    );
  }
}

/** For an account that is about to make a campaign, or to join one. */
export async function admitToAnother(tx: Queries, userId: string): Promise<void> {
  if ((await tx.member.count({ where: { userId, leftAt: null } })) < LIMITS.campaigns) return;
  throw new Refusal(
    `An account is in at most ${counted(LIMITS.campaigns, 'campaign')}, archived ones included. Leave or delete one first.`,
  );
}
