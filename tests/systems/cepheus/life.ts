import { answerProblem, autoAnswer, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { cepheus } from '@/lib/systems/cepheus';

export const STOP = Symbol('stop');

export const idFor = (name) => name.toLowerCase().replace(/['’]/g, '').replace(/\W+/g, '-');

/** A script's entries for one term. */
export const term = (number, replies) =>
  Object.fromEntries(Object.entries(replies).map(([step, reply]) => [`term/${number}/${step}`, reply]));

/** Scores of 7, but for those given. */
export const scores = (given) =>
  Object.fromEntries(Object.entries(given).map(([id, score]) => [`characteristic/${id}`, score]));

/** So many terms in one career, from the term `first`, and then out of it. */
export const serving = (career, count, first = 1) => ({
  ...(first > 1 && term(first - 1, { after: 'another' })),
  ...term(first, { career }),
  ...Object.fromEntries(Array.from({ length: count - 1 }, (_, n) => [`term/${first + n}/next`, 'stay'])),
});

/**
 * What happens where a script is silent: one safe term in the Navy with no rank, in which each skill roll is a 1 on the
 * service table, and each benefit a 1 in kind.
 */
const USUAL = [
  [/^characteristic\//, 7],
  [/\/(qualify|survival|reenlist|aging)$/, 11],
  [/\/(commission|advancement)$/, 2],
  [/\/career$/, 'navy'],
  [/\/skill\/\d+\/table$/, 'service-skills'],
  [/\/benefit\/\d+\/table$/, 'material'],
  [/\/next$/, 'leave'],
  [/\/after$/, 'finish'],
  [/^shopping$/, {}],
];

function usual(prompt) {
  const [, reply] = USUAL.find(([pattern]) => pattern.test(prompt.step)) ?? [];
  if (reply !== undefined) return reply;
  if (prompt.kind === 'roll') return prompt.dice.length;
  return prompt.options?.find(({ closed }) => !closed).id ?? autoAnswer(prompt, () => 0);
}

const facesFor = ({ dice }, total) => (dice.length === 1 ? [total] : [total >> 1, (total + 1) >> 1]);

/** Plays a life. A script gives, by step, an answer, a roll's sum or its faces, or STOP. All of it must be asked for. */
export function live(script = {}, houseRules = {}, pack = undefined) {
  const asked = {};
  const { life, prompt } = run(pin(cepheus, houseRules, pack), (prompt) => {
    if (prompt.fault) throw new Error(prompt.help);
    asked[prompt.step] = described(prompt);
    const reply = script[prompt.step] ?? usual(prompt);
    if (reply === STOP) return undefined;
    if (prompt.kind === 'roll') return Array.isArray(reply) ? reply : facesFor(prompt, reply);
    const problem = answerProblem(prompt, reply);
    if (problem) throw new Error(`${prompt.step}: ${problem}`);
    return reply;
  });
  const unasked = Object.keys(script).filter((step) => !asked[step]);
  if (unasked.length > 0) throw new Error(`Never asked: ${unasked}`);
  const { values } = life;
  const having = (prefix) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([id, value]) =>
        id.startsWith(prefix) ? [[id.slice(prefix.length), value]] : [],
      ),
    );
  return {
    life,
    prompt,
    asked,
    values: { ...values },
    skills: having('skill.'),
    scores: having('characteristic.'),
    story: life.story.flatMap(({ sentences }) => sentences),
    rolls: Object.keys(asked).filter((step) => asked[step].kind === 'roll'),
  };
}

export const openIn = ({ options, rows }) =>
  (options ?? rows).filter(({ closed }) => !closed).map(({ id }) => id);

export const bonusOf = ({ modifiers = [] }) => modifiers.reduce((sum, { value }) => sum + value, 0);

/** The pack with these careers barred. */
export function barring(...ids) {
  const pack = structuredClone(cepheus.pack);
  for (const row of pack.tables.careers.rows) if (ids.includes(row.id)) row.off = true;
  return pack;
}
