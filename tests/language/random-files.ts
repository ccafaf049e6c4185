import seedrandom from 'seedrandom';
import { textOf } from './support';

/** A game file made at random from every part of the language. Most of its parts make sense, and a few do not. */
export function randomGame(seed) {
  const random = seedrandom(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const any = (...things) => things[upTo(things.length - 1)];
  const some = (most, make) => Array.from({ length: 1 + upTo(most - 1) }, make);
  const maybe = (fields) => Object.fromEntries(Object.entries(fields).filter(() => random() < 0.3));
  const rarely = (odd, usual) => (random() < 0.01 ? odd : usual);

  const dice = () => rarely('0d0', any('d6', '2d6', 'd20', '3d6kh2', 'd66', 'd4+2', 'd6×10'));
  const number = (depth = 2) =>
    rarely(
      any('Job', 'Stats', 'Nobody', '1 / 0', '"word"', 'Cash * 999999999'),
      depth === 0 || random() < 0.5
        ? any(
            upTo(5),
            'Str',
            'Dex.modifier',
            'Pilot',
            'Health',
            'n',
            'Terms',
            'count(Gear)',
            'Job.pay',
            'Hard',
          )
        : any(
            `${number(depth - 1)} ${any('+', '-')} ${number(depth - 1)}`,
            `${any('min', 'max')}(${number(depth - 1)}, ${number(depth - 1)})`,
            `floor((${number(depth - 1)}) / 2)`,
            `if(Str > 5, ${number(depth - 1)}, 1)`,
          ),
    );
  const condition = () =>
    any(
      `${number(1)} ${any('<', '>=', '=', '!=')} ${number(1)}`,
      'has(Pilot)',
      'not Hard',
      'Job = Scout',
      'Rope in Gear or Mood = "grim"',
    );
  const gain = () =>
    rarely(
      any('Luck', 'Extra', 'Riches'),
      any(
        '+1 Str',
        '-2 Dex',
        'Pilot',
        'Guns',
        'Guns-0',
        'Rope or Medal',
        'd6 Cash',
        '-1 Rope',
        'Scout',
        '-1 Pilot',
      ),
    );
  const gains = () => some(2, gain).join(', ');

  function step(depth) {
    const steps = () => some(3, () => step(depth - 1));
    const title = any('Youth', 'Trial', 'Pay', 'Épreuve', '試練');
    const plain = [
      () => ({ gain: gains(), ...maybe({ amount: upTo(3) - 1 }) }),
      () => ({ set: { [any('Cash', 'Str', 'Pilot')]: number() } }),
      () => ({ let: { n: number() }, tell: `Reached {${number(1)}}.` }),
      () => ({ roll: any('Luck', 'Jobs', 'Kit'), ...maybe({ plus: number() }) }),
      () => ({ roll: any('Stats', 'Cash'), dice: dice() }),
      () => ({ roll: title, on: 'Scout.learns' }),
      () => ({
        pick: any('Job', 'Skills', 'Gear'),
        ...maybe({ count: number(0), needs: 'not has(it)', show: { Pay: '{it.pay}' } }),
      }),
      () => ({
        spend: any('Stats', 'Skills', 'Kit'),
        points: upTo(6),
        ...maybe({ cost: 2, max: number(0), min: 1, lower: true, leftover: 'Sure?' }),
      }),
      () => ({ assign: 'Stats', values: [number(0), upTo(9), upTo(9)], ...maybe({ add: true }) }),
      () => ({ shop: title, from: 'Kit', 'pay with': 'Cash' }),
      () => ({ write: title }),
      () => ({ die: 'Was lost.', when: condition() }),
      () => ({ caption: '{Job}', ...(depth > 0 && { do: 'Extra' }) }),
    ];
    const nested = [
      () => ({
        check: title,
        [any('target', 'target', 'under')]: any('Str 7+', '8+', 'Job.entry', number()),
        ...maybe({ dice: dice(), plus: number(), 'fails on': 2, 'critical on': 12, optional: true, as: 'n' }),
        pass: steps(),
        fail: steps(),
      }),
      () => ({ if: condition(), then: steps(), ...maybe({ else: steps() }) }),
      () => ({
        repeat: title,
        ...rarely({ while: condition() }, any({ times: upTo(3), as: 'n' }, { 'for each': 'Stats' })),
        steps: steps(),
      }),
      () => ({
        pick: title,
        options: ['Left', 'Right'].map((name) => ({ name, ...maybe({ needs: condition(), then: steps() }) })),
      }),
    ];
    return {
      ...any(...plain, ...(depth > 0 ? [...nested, ...nested] : []))(),
      ...(random() < 0.15 && { when: condition() }),
    };
  }

  return textOf({
    dice: '2d6',
    traits: {
      Stats: {
        each: ['Str', 'Dex', 'Int'],
        modifier: 'floor(score / 3) - 2',
        ...maybe({ start: 5, min: 0, max: 12 }),
      },
      Skills: {
        each: ['Pilot', 'Bow', 'Rifle', { name: 'Guns', includes: ['Bow', 'Rifle'] }],
        untrained: -3,
        ...maybe({ max: 2 }),
      },
      Cash: { start: upTo(200), ...maybe({ show: 'Cr{score}', hidden: true }) },
      Health: rarely('Health + 1', 'Str * 2'),
      Job: { 'one of': 'Jobs' },
      Gear: { 'list of': 'Kit', ...maybe({ once: true }) },
    },
    'house rules': {
      Hard: 'Life is hard.',
      Terms: { min: 1, max: 3, default: 2 },
      Mood: { choices: ['bright', 'grim'] },
    },
    routines: { Extra: [{ let: { n: 1 } }, ...some(2, () => step(0))] },
    chapters: {
      Start: some(4, () => step(2)),
      Term: { times: 'Terms', ...maybe({ until: condition() }), steps: some(3, () => step(2)) },
    },
    tables: {
      Jobs: [
        { name: 'Scout', pay: 3, entry: 'Dex 6+', learns: some(6, gain), story: 'Became {a(it)}.' },
        { name: 'Clerk', pay: 1, ...maybe({ off: true, gain: '+1 Int', entry: '5+' }) },
      ],
      Kit: [
        { name: 'Rope', price: 30, weight: 0.25 },
        { name: 'Medal', price: upTo(1) * 80, ...maybe({ once: true, needs: condition(), cost: 2 }) },
      ],
      Luck: {
        dice: '2d6',
        rows: [
          { roll: '6 or less', gain: gains() },
          { roll: rarely('9+', '7+'), name: 'Quiet' },
        ],
      },
    },
  });
}

/** A good file after a few slips of the hand: lines lost, doubled, moved or mistyped. */
export function damaged(text, seed) {
  const random = seedrandom(seed);
  const below = (count) => Math.floor(random() * count);
  const lines = text.split('\n');
  for (let slips = 1 + below(3); slips > 0; slips--) {
    const [place, other] = [below(lines.length), below(lines.length)];
    const [line, column] = [lines[place], below(lines[place].length + 1)];
    const keys = ' -:,{}[]"#*&!|>0189ax\t';
    const slipped = [
      [],
      [line, line],
      [lines[other]],
      [`  ${line}`],
      [line.slice(0, column) + line.slice(column + 1)],
      [line.slice(0, column) + keys[below(keys.length)] + line.slice(column)],
      [line.replace(/:.*/, ':')],
      [line.replace(/\d+/, () => ['0', '-3', '2.5', '999999'][below(4)])],
    ];
    lines.splice(place, 1, ...slipped[below(slipped.length)]);
  }
  return lines.join('\n');
}
