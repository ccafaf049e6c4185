import type { Entry, EntryBody, EntryOf } from '@/lib/ledger/entries';
import { Refusal, Stale } from '@/lib/refusal';
import { standingEntries, type Character } from './character';
import { diedInService } from './death';
import { inPhase, isDead } from './phase';
import { requireStatus } from './status';
import { formerLifeOf, traceOf } from './trace';

// A character that is brought into a campaign keeps its ledger. Its `bring` entry becomes its `opening`, and whatever
// lies before that was done elsewhere.

/** Whether the entry `seq` was made before the character came to its present campaign. */
export const isFromElsewhere = ({ opening }: Pick<Character, 'opening'>, seq: number): boolean =>
  seq < opening.seq;

export const bringsOf = ({ entries }: Character): EntryOf<'bring'>[] =>
  entries.filter((entry) => entry.kind === 'bring');

export const isRefused = ({ status, entries }: Character): boolean =>
  status === 'abandoned' && entries.some(({ kind }) => kind === 'refuse');

function whyNotBrought(character: Character): string | undefined {
  const { opening, status, unaccepted } = character;
  if (opening.origin === 'npc')
    return 'That is an NPC. Only a player’s character can be brought in, since no player took part in an NPC’s dice.';
  if (unaccepted) return 'That copy was never accepted where it was brought. Bring the original instead.';
  if (status === 'abandoned') return 'That character was abandoned, so it cannot be brought in.';
  if (diedInService(character)) return 'That character died in service, so it cannot be brought in.';
  if (isDead(character))
    return 'That character has died. Its GM must bring it back before it can be brought in.';
  if (status === 'approved' || status === 'retired') return undefined;
  if (traceOf(character).prompt) return 'That character is an unfinished draft. Finish it first.';
  // These have no GM, so a complete life is as far as they get.
  if (opening.origin === 'practice' || opening.origin === 'cli') return undefined;
  return `That character is ${status === 'draft' ? 'a draft' : 'waiting for its GM'}. It can be brought in once it is approved.`;
}

export function decideBring(character: Character, act: EntryBody<EntryOf<'bring'>>): EntryBody {
  const problem = whyNotBrought(character);
  if (problem) throw new Refusal(problem);
  const { kind, origin, attempt, commit } = act;
  if (character.entries.some((entry) => 'character' in entry && entry.character === act.character))
    throw new Refusal('A character that is brought in takes a new id.');
  if (origin === 'other-campaign' && ['practice', 'cli'].includes(character.opening.origin))
    throw new Refusal('That character has been in no campaign.');
  return { kind, character: act.character, origin, attempt, commit };
}

/** Growth that was never approved stays behind: its awards are taken back, and its steps are void. */
function withoutPhase(character: Character, entry: EntryOf<'bring'>): Partial<Character> {
  const { phase, fates, formerLives } = character;
  if (!phase) return {};
  const left = [...standingEntries(phase.standing), ...(phase.standing.growth?.awards ?? [])];
  return {
    phase: undefined,
    fates: fates.with(
      left.map(({ seq }) => seq),
      entry,
    ),
    formerLives: [...formerLives, formerLifeOf(inPhase(character), entry.seq)],
  };
}

/** Whether the entry `seq` belonged to growth that stayed behind when the character was brought in. */
export const isLeftBehind = ({ fates }: Character, seq: number): boolean => fates.get(seq)?.kind === 'bring';

export const afterBring = (character: Character, entry: EntryOf<'bring'>): Partial<Character> => ({
  ...withoutPhase(character, entry),
  opening: entry,
  status: 'submitted',
  unaccepted: true,
  commitment: entry.commit,
  lockedAt: entry.seq,
});

/** Whether the entry `seq` is the approval with which the present campaign took the character in. */
export function isAcceptance({ entries, opening }: Character, seq: number): boolean {
  const entry = entries[seq];
  return entry?.kind === 'approve' && entry.target === opening.seq;
}

export function checkRefuse(character: Character, target: number): void {
  if (character.opening.kind !== 'bring' || character.opening.seq !== target)
    throw new Refusal(`Entry ${target} does not bring the character in.`);
  if (!character.unaccepted) throw new Stale('This character has been accepted already.');
  requireStatus(character, 'submitted');
}

/** With `remove-benefit`, since a benefit must not outlast its connection, and with `bring`, which has its own refusal. */
const BEFORE_ACCEPTANCE: readonly Entry['kind'][] = [
  'approve',
  'refuse',
  'abandon',
  'hand-over',
  'rekey',
  'remove-benefit',
  'bring',
];

/** An adjustment, a benefit or an award can be removed wherever it was made. */
const REMOVALS: readonly Entry['kind'][] = ['remove-adjustment', 'remove-benefit', 'remove-award'];

/** What being brought in adds to the review rules. */
export function checkBrought(
  character: Character,
  { kind, target }: { kind: Entry['kind']; target?: number },
): void {
  if (character.unaccepted && character.status === 'submitted' && !BEFORE_ACCEPTANCE.includes(kind))
    throw new Stale('This character was brought in, and cannot change until a GM has accepted it.');
  if (target !== undefined && !REMOVALS.includes(kind) && isFromElsewhere(character, target))
    throw new Refusal(
      'That entry was made before the character was brought in, so it cannot be judged here.',
    );
}
