import { HEADER } from './support';

const many = (count, make, joint = '\n') => Array.from({ length: count }, (_, n) => make(n)).join(joint);
const TRAITS = 'traits:\n  Grit: 1\n  Word: { holds: text }\n';
const life = (steps, more = '') => `${HEADER}${TRAITS}${more}chapters:\n  Life:\n${steps}\n`;
const BIG = `tables:\n  Big: [${many(1000, (n) => `r${n}`, ', ')}]\n`;
const ROLL = '{ roll: Grit, dice: d6 }';
const loops = (depth, step) =>
  depth ? `{ repeat: R, times: 100, steps: [${loops(depth - 1, step)}] }` : step;

/** A formula that looks at so many thousand things. */
const sumOf = (thousands) => many(thousands, () => 'count(Big)', ' + ');

const HEAVY_STEPS = `    - { repeat: R, times: 10, steps: [${ROLL}, { let: { x: ${sumOf(19)} } }] }`;

/** Files that keep within every limit, and take at least 190,000 of work for each life. */
export const HEAVY = {
  steps: life(HEAVY_STEPS, BIG),
  'steps that end in death': life(`${HEAVY_STEPS}\n    - die: Wore out.`, BIG),
  tracks: life(`    - ${ROLL}`, `${BIG}play:\n  tracks:\n${many(10, (n) => `    T${n}: ${sumOf(19)}`)}\n`),
};

/** Files that would hang, crash or swamp a server if nothing stopped them: the text, words on the line to blame, and the limit. */
export const HOSTILE = {
  'a loop that asks nothing': [
    life('    - { repeat: Ever, while: yes, steps: [+0 Grit] }'),
    'Ever',
    'more than 100 times',
  ],
  'loops within loops': [life(`    - ${loops(8, '{ let: { x: 1 } }')}`), 'repeat', 'more than 20,000 things'],
  'rolls without end': [life(`    - ${loops(3, ROLL)}`), 'repeat', 'at most 1,000 rolls and choices'],
  'work between rolls': [
    life(`    - ${loops(2, `${ROLL}, { let: { x: count(Big) } }`)}`, BIG),
    'repeat',
    'at most 200,000 steps taken',
  ],
  'a routine that calls itself': [
    life('    - do: Again', 'routines:\n  Again:\n    - do: Again # here\n'),
    '# here',
    'leads back to itself',
  ],
  'routines that double': [
    life(
      '    - do: Ra',
      `routines:\n${many(25, (n) => `  R${'a'.repeat(n + 1)}: [R${'a'.repeat(n + 2)}, R${'a'.repeat(n + 2)}]`)}\n  R${'a'.repeat(26)}: []\n`,
    ),
    'Raaa',
    'more than 20,000 things',
  ],
  'a row that gains itself': [
    life('    - Egg # here', 'tables:\n  Eggs: [{ name: Egg, gain: 2 Eggs }]\n'),
    '# here',
    'leads back to itself',
  ],
  'a billion of a routine': [
    life('    - 1,000,000,000 Idle', 'routines:\n  Idle: []\n'),
    'Idle\n',
    'more than 20,000 things',
  ],
  'a number that depends on itself': [
    life('    - tell: "{Loop}"', '  Loop: Loop + 1\n'),
    'Loop + 1',
    'leads back to itself',
  ],
  'a number that squares itself': [
    life(`    - ${loops(1, '{ set: { Grit: Grit * Grit + 2 } }')}`),
    'repeat',
    'more than 1,000,000,000',
  ],
  'a text that doubles': [
    life(`    - ${loops(1, '{ set: { Word: "x{Word}{Word}" } }')}`),
    'repeat',
    'more than 2,000 characters',
  ],
  'a list that doubles': [
    life(`    - ${loops(1, '{ let: { x: "[x, x, 1]" } }')}`),
    'repeat',
    'at most 1,000 things',
  ],
  'lists within lists': [
    life('    - let: { x: "each(Big, count(each(Big, count(Big))))" }', BIG),
    'each(',
    'more than 20,000 things',
  ],
  'a story without end': [
    life(`    - ${loops(2, `{ tell: ${'x'.repeat(2000)} }`)}`),
    'repeat',
    '100,000 characters of story',
  ],
  'changes without end': [
    life(`    - ${loops(1, `${ROLL}, ${loops(1, '+1 Grit, -1 Grit')}`)}`),
    'repeat',
    '10,000 changes',
  ],
  'costly figures on many options': [
    life('    - { pick: Big, show: { A: "{count(Big) + count(Big)}" } }', BIG),
    'pick: Big',
    'more than 200 things',
  ],
  'costly figures on many choices': [
    life(`    - ${loops(1, `{ pick: Way, from: [r1, r2], as: way, about: "{${sumOf(18)}}" }`)}`, BIG),
    'pick: Way',
    'at most 1,000,000 things looked at for what its choices show',
  ],
  'a long formula for each of a list': [
    life(`    - let: { x: "each(Big, ${many(200, () => 1, '+')})" }`, BIG),
    'each(',
    'more than 20,000 things',
  ],
  'a long text sought in a list': [
    life(`    - let: { y: '"${'語'.repeat(400)}"', x: "count(Big, y) + count(Big, y)" }`, BIG),
    'count(',
    'more than 20,000 things',
  ],
  'a long text on many options': [
    life(`    - { pick: Big, about: ${'x'.repeat(2000)} }`, BIG),
    'pick: Big',
    'more than 200 things',
  ],
  'a shop with a thousand groups': [
    life(
      '    - { shop: Mart, from: Wares, pay with: Grit }',
      `tables:\n  Wares:\n${many(1000, (n) => `    - { name: r${n}, price: 0, group: g${n} }`)}\n`,
    ),
    'Mart',
    'more than 20,000 things',
  ],
  'thousands of costly dice': [
    life(many(4000, (n) => `    - { roll: Grit, dice: 20d50+${n} }`)),
    '20d50',
    'at most 200,000 steps taken',
  ],
  'costly kept dice': [
    life(many(900, (n) => `    - { roll: Grit, dice: 12d10kh${2 + (n % 9)}+${n} }`)),
    '12d10',
    'at most 200,000 steps taken',
  ],
  'too many dice': [life('    - { roll: Grit, dice: 100d6 }'), '100d6', 'at most 20 dice'],
  'too many points': [life('    - { spend: Big, points: 1000000 }', BIG), 'spend', 'at most 1,000 points'],
  'a huge number': [life('    - set: { Grit: 1e300 }'), '1e300', 'at most 1,000,000,000'],
  'a number that is none': [life('    - set: { Grit: .nan }'), '.nan', 'at most 1,000,000,000'],
  'a huge text': [life(`    - tell: ${'x'.repeat(2001)}`), 'xxx', 'at most 2,000 characters'],
  'a huge formula': [
    life(`    - set: { Grit: ${'('.repeat(900)}1${')'.repeat(900)} }`),
    '(((',
    'at most 500 characters',
  ],
  'a huge file': [life(`    - tell: Hello.\n# ${'x'.repeat(5_000_000)}`), '# xxx', 'at most 200 KB'],
  'deep brackets': [life(`    - ${'['.repeat(90_000)}${']'.repeat(90_000)}`), '[[[', 'at most 40 deep'],
  'deep dashes': [life(`    ${'- '.repeat(90_000)}x`), '- - -', 'at most 40 deep'],
  'aliases that multiply': [life('    - &a [x, x]\n    - [*a, *a]'), '*a', 'write a routine'],
  'too many rows': [
    life('    - +1 Grit', `tables:\n${many(4, (t) => `  T${t}: [${many(1000, (n) => `r${n}`, ',')}]`)}\n`),
    'T3',
    'at most 3,000 rows',
  ],
  'many misspelt names': [
    life(
      many(5000, (n) => `    - +1 Unknown${n}`),
      BIG,
    ),
    'Unknown0',
    'Nothing is called',
  ],
  'a tag that would run code': [
    life('    - !!js/function "function () { process.exit(1) }"'),
    '!!js',
    'cannot be read as a formula',
  ],
  'a way to the prototype': [life('    - set: { __proto__: 1 }'), '__proto__', 'Nothing is called'],
};
