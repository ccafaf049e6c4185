import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { termFinder, termsOf } from '@/lib/engine/glossary';
import { withRows } from '@/lib/engine/pack';
import { autoAnswer, described, offersOf } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import { glossaryFor, publicGlossary, withMeanings } from '@/lib/views/glossary';
import { BUILT_IN } from '@/tests/engine/support/systems';

/** The names of these rows are phrases that explain themselves, such as "Age at the first term". */
const PHRASES = ['figures', 'schedules', 'benefit-choices'];

/** Those of Cepheus are results and lines of story, such as "Discharged". */
const RESULTS = [
  'aging',
  'mishap',
  'injury',
  'medical-cover',
  'noble-titles',
  'tales',
  'perils',
  'difficulties',
  'effects',
];

/** The words that the books leave a newcomer to guess at, which are in no table. */
const JARGON = {
  hardnova: ['gimmick', 'ability', 'psionic', 'detrimental', 'USU', 'Focused Training', 'sector'],
  universe: ['potential', 'environ', 'Mils', 'Trans', 'CL6', 'familiar', 'sub-skills', 'waiver', 'AY', 'AG'],
  micronauts: ['persona', 'batch', 'Racial', 'species die', 'pool', 'Calling', 'Fate', 'D8', 'extras'],
  novarion: [
    'Shock',
    'Effort',
    'System Strain',
    'Mishap',
    'foci',
    'AC',
    'TL',
    'Growth',
    'polity',
    'DEX',
    'VI',
  ],
  cepheus: [
    'DM',
    'term',
    'Str',
    'Edu',
    'commission',
    'muster out',
    'draft',
    'TL',
    'mishap',
    'Effect',
    'Profile',
  ],
};

/** The parts of a sheet whose labels are phrases of the story, such as "A cutlass scar". */
const TOLD = ['novarion injuries', 'novarion possessions'];

function play(game, seed, onQuestion) {
  const random = seedrandom(seed);
  return run(game, (prompt) => {
    if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(random() * sides));
    onQuestion?.(prompt);
    return autoAnswer(prompt, random);
  }).life;
}

describe.each(BUILT_IN.map((system) => [system.id, pin(system)]))('%s', (id, game) => {
  const terms = glossaryFor(game);
  const find = termFinder(terms);
  const isWhole = (text) => find(text).some(({ start, end }) => start === 0 && end === text.length);

  it('has a sentence for every named row of its pack, in every revision', () => {
    for (let { system } = game; system; system = system.previous) {
      const rows = Object.entries(system.pack.tables).flatMap(([table, { rows }]) =>
        PHRASES.includes(table) || (id === 'cepheus' && RESULTS.includes(table))
          ? []
          : rows.filter(({ name }) => name).map((row) => ({ ...row, table })),
      );
      const explained = glossaryFor(pin(system)).filter(({ meaning }) => meaning);
      const lacking = rows.filter(
        (row) => !explained.some(({ id = row.id, name }) => id === row.id && name === row.name),
      );
      expect(rows.length).toBeGreaterThan(40);
      expect(lacking.map(({ table, name }) => `${table}: ${name}`)).toEqual([]);
    }
  });

  it('gives each term one short sentence, which is not its name again', () => {
    // The summary of an implant or a trait is the pack's, and may run to two.
    const odd = terms.filter(
      ({ kind, name, meaning = '' }) =>
        !(['Implant', 'Trait'].includes(kind) ? /^[A-Z].*\.$/ : /^[A-Z][^.!?]*\.$/).test(meaning) ||
        meaning.length > 130 ||
        meaning.toLowerCase() === `${name.toLowerCase()}.`,
    );
    expect(odd).toEqual([]);
  });

  it('knows its jargon, as it is written on screen', () => {
    expect(JARGON[id].filter((word) => !isWhole(word))).toEqual([]);
  });

  it('explains every label of a sheet, and leads each option that is a row with its sentence', () => {
    const unexplained = new Set();
    const rows = terms.filter((term) => term.id);
    function check(prompt) {
      for (const { id, label, meaning, detail = '', closed } of offersOf(
        withMeanings(described(prompt), game),
      )) {
        const named = rows.filter((term) => term.name === label && id.endsWith(term.id));
        const said = named.some((term) => `${meaning} ${detail}`.includes(term.meaning));
        if (named.length > 0 && !closed && !said) unexplained.add(`${prompt.title}: ${label}`);
      }
    }
    for (let n = 0; n < 60; n++) {
      const { values, tables } = play(game, `life ${n}`, n < 5 ? check : undefined);
      for (const { layout, items } of game.system.sheet(values, tables).sections) {
        if (layout === 'facts' || layout === 'prose') continue;
        for (const { id, label } of items)
          if (!TOLD.includes(`${game.system.id} ${id}`) && find(label).length === 0) unexplained.add(label);
      }
    }
    expect([...unexplained]).toEqual([]);
  });
});

it('says where the book’s meaning is not known: HardNova’s lifepath only names its skills, gimmicks and species', () => {
  const terms = glossaryFor(pin(findSystem('hardnova')));
  const named = terms.filter(({ kind }) => ['Skill', 'Gimmick', 'Species'].includes(kind));
  expect(named).toHaveLength(38 + 26 + 13);
  expect(new Set(named.map(({ doubt }) => doubt))).toEqual(new Set(['guess']));
});

it('tells a family from a job of the same name, by the rest of the list', () => {
  const game = pin(findSystem('hardnova'));
  const military = (...labels) => {
    const options = ['Military', ...labels].map((label) => ({ id: label.toLowerCase(), label }));
    return withMeanings({ kind: 'pick', options }, game).options[0].meaning;
  };
  expect(military('Technical', 'Financial')).toMatch(/^You grew up/);
  expect(military('Corporate', 'Rogue')).toMatch(/^A tour of duty/);
});

describe('finding terms in a text', () => {
  const find = termFinder([
    { name: 'Know' },
    { name: 'Focus', forms: ['focus', 'foci'] },
    { name: 'Inherent Focus' },
    { name: 'Piloting (Ground)' },
    { name: 'C++ [*' },
  ]);
  it.each([
    ['Gain Know-1, you know', ['Know']],
    ['Knowledge, unfocused', []],
    ['your inherent focus, and two Foci', ['Inherent Focus', 'Focus']],
    ['Piloting (Ground) 2 and C++ [*', ['Piloting (Ground)', 'C++ [*']],
  ])('%s', (text, names) => {
    expect(termsOf(find(text)).map(({ name }) => name)).toEqual(names);
  });
});

describe('a GM’s own tables', () => {
  const system = findSystem('novarion');
  const { skills, careers, foci } = system.pack.tables;
  const tables = {
    ...system.pack.tables,
    skills: { ...skills, rows: [...skills.rows, { id: 'constructor', name: 'Juggle', kind: 'non-combat' }] },
    foci: withRows(foci, {
      healer: (row) => ({ ...row, name: 'Sawbones' }),
      sniper: (row) => ({ ...row, name: 'Hidden' }),
    }),
    careers: {
      ...careers,
      rows: [...careers.rows, { ...careers.rows[0], id: 'cult', name: 'The Cult', text: 'Secret.' }],
    },
  };
  const game = pin(system, {}, { ...system.pack, tables });
  const termIn = (terms, name) => terms.find((term) => term.name === name);

  it('keep a renamed row’s sentence and say so, use a new row’s own words, and invent none', () => {
    const terms = glossaryFor(game);
    const { meaning } = termIn(glossaryFor(pin(system)), 'Healer');
    expect(termIn(terms, 'Sawbones')).toMatchObject({ meaning, was: 'Healer' });
    expect(termIn(terms, 'The Cult').meaning).toBe('Secret.');
    expect(termIn(terms, 'Juggle')).toMatchObject({ kind: 'Skill', meaning: undefined });
  });

  it('reach a shared sheet only as the names that it shows', () => {
    const sheet = { headline: 'Sawbones, late of The Cult', sections: [] };
    const terms = publicGlossary(game, { sheet, story: [] });
    expect(termIn(terms, 'Sawbones').meaning).toMatch(/medic/);
    expect(termIn(terms, 'The Cult')).toMatchObject({ kind: 'Career' });
    expect(JSON.stringify(terms)).not.toMatch(/Secret|Juggle|Hidden/);
  });
});
