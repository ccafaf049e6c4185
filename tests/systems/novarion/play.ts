import { answerProblem, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { BENCH } from './bench';

export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

/** In a script, stops the life at that step. */
export const STOP = null;

/** The dullest life: scores of 10, one quiet term as a Guard, and an Expert with no gear. */
const PLAIN = [
  [/^polity$/, 'home'],
  [/^attributes\/method$/, 'roll'],
  [/^attribute\//, 10],
  [/^attributes\/swap$/, 'none'],
  [/^inherent-focus$/, 'unique-gift'],
  [/^hobby$/, 'perform'],
  [/career\/\d+$/, 'guard'],
  [/entry\/\d+$|mishap$/, 12],
  [/advancement$/, 'decline'],
  [/table$/, 'career'],
  [/(learning|growth|growth\/\d|benefit|years|hit-points)$/, 1],
  [/next$/, 'leave'],
  [/^class$/, 'expert'],
  [/^focus\/(non-combat|either)$/, 'wanderer'],
  [/^focus\/combat$/, 'assassin'],
  [/^outfit$/, 'credits'],
  [/^credits$/, 2],
  [/^shop$/, {}],
  [/^built-in/, 'built-in.done'],
];

function facesFor({ step, dice }, total) {
  let spare = total - dice.length;
  const faces = dice.map((sides) => {
    const extra = Math.min(spare, sides - 1);
    spare -= extra;
    return 1 + extra;
  });
  if (total < dice.length || spare > 0) throw new Error(`The dice of ${step} cannot make ${total}`);
  return faces;
}

/** The values under a prefix, such as `skill.`, by the rest of their ids. */
export const under = (values, prefix) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([id, value]) =>
      id.startsWith(prefix) ? [[id.slice(prefix.length), value]] : [],
    ),
  );

/**
 * Plays a script of dice totals and answers by step id. A step that it leaves out goes the plain way, or to
 * `otherwise`. Throws on an answer that the server would refuse, and on a scripted step that is never reached.
 */
export function play(script = {}, { house = {}, pack = BENCH, otherwise = undefined } = {}) {
  const asked = {};
  const { life, prompt } = run(pin(novarion, house, pack), (next) => {
    const { step } = next;
    asked[step] = described(next);
    if (script[step] === STOP) return undefined;
    const reply = script[step] ?? PLAIN.find(([pattern]) => pattern.test(step))?.[1] ?? otherwise?.(next);
    if (reply === undefined) throw new Error(`The script has nothing for ${step}`);
    if (next.kind === 'roll') return facesFor(next, reply);
    const problem = answerProblem(next, reply);
    if (problem) throw new Error(problem);
    return reply;
  });
  const missed = Object.keys(script).filter((step) => script[step] !== undefined && !asked[step]);
  if (missed.length > 0) throw new Error(`Never reached ${missed.join(', ')}`);
  const { values } = life;
  const sheet = novarion.sheet(values, pack.tables);
  return {
    life,
    values,
    asked,
    sheet,
    next: prompt,
    steps: Object.keys(asked),
    skills: under(values, 'skill.'),
    scores: ATTRIBUTES.map((id) => values[`attribute.${id}`]),
    story: life.story.flatMap(({ sentences }) => sentences),
    items: (title) => sheet.sections.find((section) => section.title === title).items,
  };
}

export const openIn = ({ options }) => options.filter(({ closed }) => !closed).map(({ id }) => id);

export const optionIn = ({ options }, id) => options.find((option) => option.id === id);

export const firstOpen = (prompt) => openIn(prompt)[0];

export const scores = (given) =>
  Object.fromEntries(Object.entries(given).map(([id, score]) => [`attribute/${id}`, score]));

/** A term's steps, without their prefix. */
export const term = (n, steps) =>
  Object.fromEntries(Object.entries(steps).map(([step, reply]) => [`term/${n}/${step}`, reply]));

/** Stays on until the given term. */
export const staying = (last, first = 1) =>
  Object.assign({}, ...Array.from({ length: last - first }, (_, n) => term(first + n, { next: 'stay' })));

/** The Learning rolls of a long life with no school, kept apart so that no skill overflows. */
export const VARIED = { 'term/2/learning': 2, 'term/4/learning': 3 };

export const PROMOTED = { advancement: 'promotion', promotion: 12 };
export const COMMISSIONED = { advancement: 'try', commission: 12, promotion: 2 };

/** A promotion in the first term, and the Growth row that `growing` fills. */
export const GROWN = term(1, { ...PROMOTED, 'growth/1': 2 });

/** Each attack on the sheet in words, by its name. */
export const attacks = ({ items }) =>
  Object.fromEntries(
    items('Attacks').map(({ label, value, note }) => [label, note ? `${value}; ${note}` : value]),
  );
