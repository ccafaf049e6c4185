import { commitmentTo, rollFaces } from '@/lib/dice/roll';
import type { Body, EntryOf } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { answerProblem, normalAnswer, type Prompt } from '../prompts';
import { replay } from '../replay';
import { PLAYER_KINDS, submissionOf, type Character, type Status } from './character';
import { undoable } from './undo';

/** It has no place for dice or faces: the procedure names the dice, and the key and nonce give the faces. */
type RollAct = Omit<Body<EntryOf<'roll'>>, 'dice' | 'faces'>;

/** Something that a player or a GM asks to do. */
export type Act =
  | RollAct
  | Body<
      EntryOf<
        'answer' | 'undo' | 'submit' | 'abandon' | 'approve-roll' | 'reject-roll' | 'approve' | 'return'
      >
    >;

const WHY_NOT: Record<Status, string> = {
  draft: 'This character is not waiting for a verdict.',
  submitted: 'This character has been submitted, and cannot change until the GM returns it.',
  approved: 'This character has been approved, which fixes its sheet.',
  abandoned: 'This character has been abandoned.',
};

function requireStatus({ status }: Character, ...allowed: Status[]): void {
  if (!allowed.includes(status)) throw new Stale(WHY_NOT[status]);
}

function promptAt(character: Character, step: string): Prompt {
  requireStatus(character, 'draft');
  const { prompt } = replay(character.standing);
  if (prompt?.step === step) return prompt;
  const { system, rules } = character.standing.game;
  const off = system.houseRules.find(
    (rule) => rule.steps?.includes(step) && rules.houseRules[rule.id] === rule.default,
  );
  if (off) throw new Refusal(`That step needs the house rule ${off.name}, which is off for this character.`);
  const now = prompt ? `is now at ${prompt.title}` : 'is complete';
  throw new Stale(`Only the current step can be played, and this character ${now}.`);
}

function decideRoll(character: Character, act: RollAct): Body[] {
  const prompt = promptAt(character, act.step);
  if (prompt.kind !== 'roll') throw new Refusal(`${prompt.title} is a choice, not a roll.`);
  if (commitmentTo(act.key) !== character.commitment) throw new Refusal('That key was not committed to.');
  const { key, nonce, commit } = act;
  return replay(character.standing).batch.map(({ step, dice }) => {
    const faces = rollFaces(key, nonce, step, dice);
    return { kind: 'roll', step, dice: [...dice], faces, key, nonce, commit };
  });
}

function decideAnswer(character: Character, { step, value }: Body<EntryOf<'answer'>>): Body {
  const prompt = promptAt(character, step);
  if (prompt.kind === 'roll') throw new Refusal(`${prompt.title} is a roll, and only the server rolls dice.`);
  const problem = answerProblem(prompt, value);
  if (problem) throw new Refusal(problem);
  return { kind: 'answer', step, value: normalAnswer(value) };
}

function checkUndo(character: Character, target: number): void {
  requireStatus(character, 'draft');
  if (character.entries[target]?.kind !== 'answer') throw new Refusal('Only a choice can be undone.');
  if (character.fates.has(target)) throw new Stale('That choice has already been taken back.');
  const place = undoable(character).findIndex(({ entry }) => entry.seq === target);
  if (place < 0) throw new Refusal('Undo cannot go back past a roll or a submission.');
  if (place > 0) throw new Stale('Undo takes back the latest choice, and another has been made since.');
}

function checkRollVerdict(character: Character, act: Body<EntryOf<'approve-roll' | 'reject-roll'>>): void {
  requireStatus(character, 'draft', 'submitted');
  if (character.entries[act.target]?.kind !== 'roll') throw new Refusal(`Entry ${act.target} is not a roll.`);
  const verdict = character.fates.get(act.target)?.kind;
  if (verdict === 'reject-roll') throw new Stale('That roll has already been rejected.');
  if (verdict === act.kind) throw new Stale('That roll has already been approved.');
}

/** Bodies are built field by field, so that nothing else a caller holds, such as a reason, enters the chain. */
function bodiesFor(character: Character, act: Act): Body[] {
  switch (act.kind) {
    case 'roll':
      return decideRoll(character, act);
    case 'answer':
      return [decideAnswer(character, act)];
    case 'undo':
      checkUndo(character, act.target);
      return [{ kind: act.kind, target: act.target }];
    case 'approve-roll':
    case 'reject-roll':
      checkRollVerdict(character, act);
      return [{ kind: act.kind, target: act.target }];
    case 'submit': {
      requireStatus(character, 'draft');
      const { prompt } = replay(character.standing);
      if (prompt)
        throw new Refusal(`Only a complete character can be submitted; this one is at ${prompt.title}.`);
      return [{ kind: act.kind }];
    }
    case 'approve':
    case 'return':
      requireStatus(character, 'submitted');
      if (submissionOf(character)?.seq !== act.target) {
        throw new Stale('The character has been submitted again since you saw it. Look at the new version.');
      }
      return [{ kind: act.kind, target: act.target }];
    case 'abandon':
      requireStatus(character, 'draft', 'submitted');
      return [{ kind: act.kind }];
  }
}

/** The review rules: what an act adds to the ledger, or why it is refused. The server and the verifier share it. */
export function decide(character: Character, act: Act): Body[] {
  const bodies = bodiesFor(character, act);
  if (PLAYER_KINDS.has(act.kind) && character.playerEntries + bodies.length > LIMITS.playerEntries) {
    const limit = counted(LIMITS.playerEntries, 'entry', 'entries');
    throw new Refusal(`A player can make at most ${limit} in one ledger. Start a new character.`);
  }
  return bodies;
}
