import { stringify } from 'yaml';
import { answerProblem, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { customSystem, loadGame, soundGame } from '@/lib/language/load';

export const HEADER = 'format: muster-pack\nversion: 1\nsystem: custom\nname: Test\n';

/** A game's text, from its sections or from their YAML. `steps` are those of its one chapter. */
export function textOf(game) {
  if (typeof game === 'string') return HEADER + game;
  const { steps, ...rest } = game;
  return (
    HEADER +
    stringify({ ...rest, ...(steps && { chapters: { Life: steps } }) }, { aliasDuplicateObjects: false })
  );
}

export const systemOf = (game) => customSystem(soundGame(textOf(game)));

export const problemsOf = (game) =>
  loadGame(textOf(game)).problems.map(({ line, message }) => ({ line, message }));

/** Plays a system with these faces and answers, by step, and stops at the first step that has none. */
export function playWith(system, replies = {}, houseRules = {}) {
  const asked = [];
  const { life, prompt } = run(pin(system, houseRules), (prompt) => {
    const reply = replies[prompt.step];
    if (reply === undefined) return undefined;
    const problem =
      prompt.kind === 'roll'
        ? reply.length !== prompt.dice.length && 'Wrong dice'
        : answerProblem(prompt, reply);
    if (problem) throw new Error(`${prompt.step}: ${problem}`);
    asked.push(described(prompt));
    return reply;
  });
  const story = life.story.flatMap(({ sentences }) => sentences);
  return { life, values: { ...life.values }, story, prompt, asked, steps: asked.map(({ step }) => step) };
}

export const play = (game, replies, houseRules) => playWith(systemOf(game), replies, houseRules);
