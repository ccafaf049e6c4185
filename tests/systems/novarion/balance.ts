import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { lives } from './simulate';

// Prints the built-in pack's balance as Markdown. docs/novarion.md explains the figures.

const LIVES = 2000;
const { tables } = novarion.pack;
const game = pin(novarion, { 'origin-foci': false, 'max-terms': 12 });

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const mean = (all, measure) => sum(all.map((each) => Number(measure(each)))) / all.length;
const percent = (share) => `${Math.round(share * 100)}%`;
const under = (values, prefix) =>
  Object.keys(values).flatMap((id) => (id.startsWith(prefix) ? values[id] : []));
const isOpen = (prompt, id) => prompt.options.some((option) => option.id === id && !option.closed);

function print(title, columns, rows) {
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${title}\n\n${lines.join('\n')}\n`);
}

/** What one part of a life added to the values whose ids begin so. An untrained skill counts as -1. */
function gained({ changes }, prefix, within) {
  const start = prefix === 'skill.' ? -1 : 0;
  const chosen = changes.filter((change) => change.id.startsWith(prefix) && within(change));
  return sum(chosen.map(({ from = start, to }) => to - from));
}

const inCareer = ({ rule }) => rule === 'Step 5' || rule === 'Step 6';
const skills = (life) => gained(life, 'skill.', (change) => inCareer(change) || change.rule === 'Step 4');
const scores = (life) => gained(life, 'attribute.', inCareer);
const mishaps = ({ values }) => values['mishap-terms']?.length ?? 0;
const count = (values, ...prefixes) => sum(prefixes.flatMap((prefix) => under(values, prefix)));
const wealth = (life) => gained(life, 'credits', inCareer) + count(life.values, 'far-trader-', 'megacorp-');

/** Goes on for so many terms, in the same career while it can. */
const serving = (terms) => (prompt) => {
  const [, term] = /^term\/(\d+)\/next$/.exec(prompt.step) ?? [];
  if (term) return term >= terms ? 'leave' : isOpen(prompt, 'stay') ? 'stay' : 'change';
  return prompt.kind === 'shop' ? {} : undefined;
};

const play = (seed, steer, watch) => [...lives(game, LIVES, seed, { steer, watch })].map(({ life }) => life);

function byTerms(terms) {
  const all = play(`terms ${terms}`, serving(terms)).filter(({ values }) => values.terms === terms);
  const inLast = ({ step }) => step?.startsWith(`term/${terms}/`);
  return [
    terms,
    mean(all, skills).toFixed(1),
    mean(all, scores).toFixed(1),
    Math.round(mean(all, wealth)),
    percent(mean(all, (life) => mishaps(life) > 0)),
    percent(mean(all, (life) => gained(life, 'attribute.', inLast) > 0)),
    percent(mean(all, (life) => gained(life, 'attribute.', inLast) < 0)),
  ];
}

/** Tries for the career as soon as it is open, and stays for three terms unless forced out. */
function byCareer({ id, name, entry }) {
  const polity = tables.polities.rows.find(({ careers }) => careers.includes(id));
  const entries = [];
  let aiming = false;
  let terms = 0;
  function steer(prompt) {
    if (prompt.step === 'polity') return (terms = 0) || polity.id;
    if (/\/career\/\d+$/.test(prompt.step)) {
      aiming = isOpen(prompt, id);
      return aiming ? id : polity.fallback;
    }
    if (!prompt.step.endsWith('/next')) return prompt.kind === 'shop' ? {} : undefined;
    if (!aiming) return prompt.step === 'term/1/next' && isOpen(prompt, 'change') ? 'change' : 'leave';
    return ++terms < 3 && isOpen(prompt, 'stay') ? 'stay' : 'leave';
  }
  function watch(prompt, faces) {
    if (!prompt.step.includes('/entry/')) return;
    entries.push(sum([...faces, ...prompt.modifiers.map(({ value }) => value)]) >= entry.target);
  }
  const all = play(id, steer, watch).filter(({ values }) => values.careers.at(-1) === id);
  const perTerm = (measure) => mean(all, measure) / mean(all, ({ values }) => values.terms);
  return [
    name,
    entry ? percent(mean(entries, Boolean)) : 'open',
    percent(mean(all, ({ values }) => values['officer-in'] === id)),
    percent(perTerm(mishaps)),
    percent(mean(all, ({ values }) => values['expelled-from']?.includes(id) ?? false)),
    mean(all, skills).toFixed(1),
    mean(all, scores).toFixed(1),
    Math.round(mean(all, wealth)),
    Math.round(mean(all, ({ values }) => values.pension ?? 0)),
    mean(all, ({ values }) => count(values, 'ship-')).toFixed(1),
    mean(all, ({ values }) => count(values, 'contact.', 'favor.', 'rumors', 'trade-')).toFixed(1),
  ];
}

print(
  'By length of life',
  ['Terms', 'Skill gains', 'Score points', 'Wealth', 'Any Mishap', 'Last term raised scores', 'Lowered them'],
  [1, 2, 3, 4, 5, 6, 7, 8].map(byTerms),
);
print(
  'By career',
  [
    'Career',
    'Entry',
    'Commissioned',
    'Mishap a term',
    'Forced out',
    'Skill gains',
    'Score points',
    'Wealth',
    'Pension',
    'Ship',
    'Leads',
  ],
  tables.careers.rows.map(byCareer),
);
