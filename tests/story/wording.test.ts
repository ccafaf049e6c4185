import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { answerInWords, autoAnswer, described, previewOf } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { startingAwards, topLevelOf } from '@/lib/engine/starting-level';
import { atRevision, pin } from '@/lib/engine/system';
import { deedOf } from '@/lib/story/deeds';
import { namer } from '@/lib/story/names';
import { narrate } from '@/lib/story/narrate';
import { SYSTEMS } from '@/lib/systems';
import { CODED } from '@/tests/engine/support/systems';

/** What a program can spot in any words on screen, each with an example. */
const SLIPS = [
  ['doubled punctuation', /[.?!,;:]\s?[.,;:]|[.?!][?!]/, 'Dice or array?.'],
  ['doubled brackets', /\)\s*\(|\(\(|\)\)|\(\s*\)/, 'Shoot (untrained) (now 1)'],
  ['a stray space', /^\s|\s$| {2}| [.,;:]/, 'Rose to .'],
  ['a doubled word', /\b([a-z]+) \1\b/, 'joined the the fleet'],
  ['"a" before a vowel', /\b[Aa] (?![Oo]ne|[Uu]ni|USU|or |and )[AEIOUaeiou]/, 'as a Ensign'],
  ['"an" before a consonant', /(?<!-)\b[Aa]n (?!X-|hour|heir|hon)[^AEIOUaeiou\W\d]/, 'as an Private'],
  [
    'one of a plural',
    /(?<![\w.,×+−-] ?)\b1 (?:more |skill |study )?[A-Za-z]+[^s\W]s\b/,
    'You have: 1 points',
  ],
  [
    'many of a singular',
    /\b(?:0|[2-9]|\d\d+) (?:point|year|term|level|credit|roll|Mil|Tran)\b(?! [a-z])/,
    '2 point',
  ],
  ['a hyphen for a minus', /(?:^|[\s(])-\d/, 'Reputation -1'],
  ['a value of the program', /undefined|null|NaN|Infinity|\[object|\b[a-z]{2,}\.[a-z]{2,}/, 'skill.pilot'],
];

/** And what it can spot in prose. */
const STORY_SLIPS = [
  ['a lower-case start', /^\p{Ll}/u, 'she left.'],
  ['no full stop', /[^.?!”]$/, 'She left'],
  [
    'the game’s notation',
    /[()/:+−→×½]|[a-z]-\d|\b[dD]\d|\b(?:STR|DEX|CON|INT|WIS|CHA)\b/,
    'Learned Shoot-0.',
  ],
  [
    'a bare number',
    /(?<![Aa]t |^By |age of |At level |\d|\d[.,])\d[\d,.]*(?![\d,.]* (?:credit|Mil|Tran|year))/,
    'Born with physique 2.',
  ],
  [
    'a verb that disagrees',
    /\b(?:[Tt]hey|[Yy]ou) (?:still )?(?:was|is|has|\w+[^s\W]s)\b|\b(?:[Ss]he|[Hh]e) were\b/,
    'They was shot.',
  ],
  [
    'words meant for a GM’s own row',
    /known as|took a turn|summed up|took the .* course/,
    'what is known as Sniper',
  ],
];

const slipsIn = (texts, slips) =>
  [...texts].flatMap((text) =>
    slips.flatMap(([name, pattern]) => (pattern.test(text) ? `${name}: ${text}` : [])),
  );

it.each([...SLIPS, ...STORY_SLIPS])('spots %s', (_, pattern, example) => expect(example).toMatch(pattern));

/** The fields of prompts, figures and sheets that hold words for people. */
const WORDS =
  /^(?:title|name|help|label|detail|closed|group|note|hint|value|headline|leftover|why\w+|reason)$/;

function gather(texts, value, key) {
  if (typeof value === 'string') return value && WORDS.test(key) && texts.add(value);
  if (typeof value !== 'object' || key === 'tables' || key === 'ahead') return;
  for (const each in value) gather(texts, value[each], each);
}

const PEOPLE = [
  { name: 'Mira Kalenko', pronouns: 'she/her' },
  { name: 'Kit', pronouns: '' },
  { name: '', pronouns: 'you' },
];

/** Figures and previews are costly, so only the first lives draw them. */
const [LIVES, DRAWN] = [40, 2];

function lived(system, pack = system.pack, count = LIVES) {
  const [texts, lives] = [new Set(), []];
  for (let n = 0; n < count; n++) {
    const random = seedrandom(`${system.id} ${n}`);
    const game = pin(system, system.presets[n % system.presets.length]?.values, pack);
    // Every fourth life goes on to the top level, in a game that has levels.
    const awards = startingAwards(system, n % 4 === 1 ? topLevelOf(system) : 1);
    const { life } = run(
      game,
      (prompt) => {
        gather(texts, [described(prompt), n < DRAWN && prompt.figures?.()]);
        if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(random() * sides));
        const answer = autoAnswer(prompt, random);
        gather(texts, [{ label: answerInWords(prompt, answer) }, n < DRAWN && previewOf(prompt, answer)]);
        return answer;
      },
      { awards },
    );
    for (const change of life.changes) gather(texts, system.effect(change, life.tables), 'label');
    gather(texts, system.sheet(life.values, life.tables));
    lives.push(life);
  }
  return { texts, lives };
}

describe.each(SYSTEMS)('$name', (system) => {
  const { texts, lives } = lived(system);
  const stories = lives.flatMap(({ story }) => PEOPLE.map((person) => narrate(story, person)));
  // The example of a GM's own game is one page long.
  const isExample = !!system.describedBy;

  it('words its prompts, effects and sheets without a slip', () => {
    expect(texts.size).toBeGreaterThan(isExample ? 100 : 200);
    expect(slipsIn(texts, SLIPS)).toEqual([]);
  });

  it('tells its lives in plain sentences', () => {
    const sentences = new Set(stories.flat().flatMap(({ sentences }) => sentences));
    expect(sentences.size).toBeGreaterThan(isExample ? 20 : 100);
    expect(slipsIn(sentences, [...SLIPS, ...STORY_SLIPS])).toEqual([]);
  });

  it('tells a released character’s life as plainly', () => {
    const told = lived(atRevision(system, 1), undefined, 10).lives.flatMap(({ story }) =>
      narrate(story, PEOPLE[1]),
    );
    expect(
      slipsIn(
        told.flatMap(({ sentences }) => sentences),
        [...SLIPS, ...STORY_SLIPS],
      ),
    ).toEqual([]);
  });

  // A game file's rows carry their own words for the story.
  if (CODED.includes(system))
    it('tells of rows that a GM has renamed by their new names', () => {
      const pack = JSON.parse(JSON.stringify(system.pack), (key, value) =>
        key === 'name' ? 'Ogre Lore' : value,
      );
      for (const { story } of lived(system, pack, 10).lives) {
        const sentences = narrate(story, PEOPLE[0]).flatMap(({ sentences }) => sentences);
        expect(sentences[0]).toMatch(
          system.id === 'universe' ? /^Mira Kalenko / : /^Mira Kalenko .*Ogre Lore/,
        );
        expect(sentences.join(' ')).toMatch(/ogre lore/i);
        expect(slipsIn(sentences, [...SLIPS, ...STORY_SLIPS.slice(0, 2)])).toEqual([]);
      }
    });

  it('leaves no sentence without a subject', () => {
    const own = /^(?:The|A|It|Age|Time|Then|But|This|Someone|Nobody|Shipmates) /;
    const told = lives.flatMap(({ story }) => story.flatMap(({ sentences }) => sentences));
    // Novarion's rows are many, and some are rare.
    const rows = JSON.stringify([
      system.pack.tables.careers,
      system.pack.tables.schools,
      system.pack.tables.polities,
    ]);
    const rare = [...rows.matchAll(/"text":"([^"]+)","effects"/g)].map(([, text]) => text);
    expect([...new Set([...told, ...rare])].filter((text) => !deedOf(text) && !own.test(text))).toEqual([]);
  });

  it('opens no two passages in a row with the same two words', () => {
    for (const story of stories) {
      const openings = story.flatMap(({ sentences }) => sentences[0]?.split(' ', 2).join(' ') ?? []);
      expect(openings.filter((opening, index) => opening === openings[index - 1])).toEqual([]);
    }
  });

  it('offers names that can be saved, and none twice', () => {
    const nextName = namer(seedrandom(system.id));
    const names = lives.map(({ values }) => nextName(system.names?.(values)));
    for (const name of names) expect(name).toMatch(/^\p{Lu}[\p{L}’-]+(?: [\p{L}-]+){0,4}$/u);
    expect(names.filter((name) => /\p{Ll}\p{Lu}/u.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(LIVES);
  });
});

it('names a Novarion alien or machine by its kind, and a metahuman by its polity', () => {
  const { names } = SYSTEMS.find(({ id }) => id === 'novarion');
  const styleOf = (focus) => names({ polity: 'verrane', 'inherent-focus': focus });
  const kinds = ['sniper', 'android', 'karrak', 'oolith', 'sivvet', 'mirrorkin'];
  expect(new Set(kinds.map(styleOf)).size).toBe(kinds.length);
  expect(styleOf('anvilborn')).toBe(styleOf('sniper'));
});

it.each([
  ['hardnova', 'species', 'species'],
  ['micronauts', 'species', 'species'],
  ['novarion', 'polities', 'polity'],
])('%s has names of their own for its %s', (id, table, value) => {
  const system = SYSTEMS.find((each) => each.id === id);
  const styles = system.pack.tables[table].rows.map((row) => system.names({ [value]: row.id }));
  expect(new Set(styles).size).toBe(styles.length);
  expect(system.names({ [value]: 'constructor' })).toBeUndefined();
});
