import { commitmentTo, rollFaces } from '@/lib/dice/roll';
import type { EntryBody, EntryOf, DiceEntry } from '@/lib/ledger/entries';
import { Refusal, Stale } from '@/lib/refusal';
import { cited, counted, sentence } from '@/lib/words';
import { ruledOut } from '../house-rules';
import { answerProblem, normalAnswer, type Prompt } from '../prompts';
import type { RollPrompt } from '../prompts/roll';
import { batchAt } from '../replay';
import { standingEntries, type Character } from './character';
import { DIED, diedInService } from './death';
import { layersOf } from './phase';
import { ONE_CLAIM, requireStatus } from './status';
import { traceOf } from './trace';
import { undoableAnswers } from './undo';
import { mulliganable, openRequests, struckHow } from './verdicts';

/** It has no dice or faces: the procedure names the dice, and the key and nonce give the faces. */
export type RollAct = Omit<EntryBody<EntryOf<'roll'>>, 'dice' | 'faces'>;

function isSealedGrowth({ standing, status }: Character, step: string): boolean {
  const sealed = layersOf(standing).slice(1, status === 'approved' ? undefined : -1);
  return sealed.flatMap(standingEntries).some((entry) => entry.step === step);
}

function promptAt(character: Character, step: string): Prompt {
  const { prompt } = character.status === 'draft' ? traceOf(character) : {};
  if (prompt?.step === step) return prompt;
  if (isSealedGrowth(character, step)) throw new Stale(ONE_CLAIM);
  requireStatus(character, 'draft');
  const { system, rules } = character.standing.game;
  const refusal = ruledOut(system.houseRules, rules.houseRules, step);
  if (refusal) throw new Refusal(refusal);
  const now = prompt ? `is now at ${cited(prompt.title)}` : 'is complete';
  throw new Stale(sentence(`Only the current step can be played, and this character ${now}`));
}

export function rollAt(character: Character, step: string): RollPrompt {
  const prompt = promptAt(character, step);
  if (prompt.kind !== 'roll') throw new Refusal(`${cited(prompt.title)} is a choice, not a roll.`);
  return prompt;
}

export function decideRoll(character: Character, { step: first, key, nonce, commit }: RollAct): EntryBody[] {
  const prompt = rollAt(character, first);
  if (commitmentTo(key) !== character.commitment) throw new Refusal('That key was not committed to.');
  return batchAt(character.standing, prompt).map(({ step, dice }) => {
    const faces = rollFaces(key, nonce, step, dice);
    return { kind: 'roll', step, dice: [...dice], faces, key, nonce, commit };
  });
}

/** Faces that a person gave, for the dice of a step. */
export function givenFaces(
  { step, dice }: { step: string; dice: readonly number[] },
  faces: readonly number[],
): Pick<DiceEntry, 'step' | 'dice' | 'faces'> {
  if (faces.length !== dice.length) {
    throw new Refusal(`This roll has ${counted(dice.length, 'die', 'dice')}. Give one face for each.`);
  }
  for (const [node, sides] of dice.entries()) {
    const face = faces[node] ?? 0;
    if (!Number.isInteger(face) || face < 1 || face > sides)
      throw new Refusal(`A d${sides} shows 1 to ${sides}, not ${face}.`);
  }
  return { step, dice: [...dice], faces: [...faces] };
}

export function decideAnswer(character: Character, { step, value }: EntryBody<EntryOf<'answer'>>): EntryBody {
  const prompt = promptAt(character, step);
  if (prompt.kind === 'roll') throw new Refusal(`${prompt.title} is a roll, and only the server rolls dice.`);
  const problem = answerProblem(prompt, value);
  if (problem) throw new Refusal(problem);
  return { kind: 'answer', step, value: normalAnswer(value) };
}

export function checkUndo(character: Character, target: number): void {
  requireStatus(character, 'draft');
  if (character.entries[target]?.kind !== 'answer') throw new Refusal('Only a choice can be undone.');
  if (character.fates.has(target)) throw new Stale('That choice has already been taken back.');
  const node = undoableAnswers(character).findIndex(({ seq }) => seq === target);
  if (node < 0) throw new Refusal('Undo cannot go back past a roll or a submission.');
  if (node > 0) throw new Stale('Undo takes back the latest choice, and another has been made since.');
}

export function checkMulligan(character: Character, target: number): void {
  requireStatus(character, 'draft');
  if (struckHow(character, target)) throw new Stale('That roll no longer stands.');
  if (!mulliganable(character).some(({ seq }) => seq === target)) {
    throw new Refusal('A mulligan takes one of your latest rolls, before any further choice.');
  }
}

export function checkRequest(character: Character, target: number): void {
  requireStatus(character, 'draft', 'submitted');
  const entry = character.entries[target];
  if (!entry || !('step' in entry)) throw new Refusal(`Entry ${target} is neither a roll nor a choice.`);
  if (struckHow(character, target)) throw new Stale('That entry no longer stands.');
  if (openRequests(character).some((request) => request.target === target)) {
    throw new Stale('You have already asked about that, and the GM has yet to answer.');
  }
}

export function checkSubmit(character: Character): void {
  requireStatus(character, 'draft');
  const { prompt } = traceOf(character);
  if (prompt)
    throw new Refusal(
      sentence(`Only a complete character can be submitted; this one is at ${cited(prompt.title)}`),
    );
  if (diedInService(character)) throw new Refusal(`${DIED} It cannot be submitted: start another.`);
}
