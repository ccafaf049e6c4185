import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { answerInWords, answerProblem, autoAnswer, previewOf } from '@/lib/engine/prompts';

/** The different answers that the automatic player gives, in words. Each must be legal. */
function autoAnswers(prompt) {
  const answers = Array.from({ length: 200 }, (_, seed) => autoAnswer(prompt, seedrandom(`${seed}`)));
  expect(answers.flatMap((answer) => answerProblem(prompt, answer) ?? [])).toEqual([]);
  return [...new Set(answers.map((answer) => answerInWords(prompt, answer)))].sort();
}

const named = (label, more) => ({ id: label.toLowerCase(), label, ...more });

const scores = {
  kind: 'assign',
  title: 'Scores',
  slots: ['Body', 'Mind', 'Soul'].map((label) => named(label)),
  tokens: ['9', '7', '7'].map((label) => ({ label })),
};

const kit = {
  kind: 'shop',
  title: 'Kit',
  budget: 1_000,
  currency: 'credit',
  load: { carried: 1, capacity: 4 },
  wares: [
    named('Pistol', { group: 'Arms', price: 300, load: 1 }),
    named('Rifle', { group: 'Arms', price: 800, load: 2 }),
    named('Laser', { group: 'Arms', price: 1, load: 0, closed: 'A laser needs a licence.' }),
    named('Vest', { group: 'Armour', price: 400, load: 1 }),
    named('Plate', { group: 'Armour', price: 100, load: 4 }),
    named('Ration', { group: 'Food', price: 0, load: 1, bundle: 10, weight: 0 }),
  ],
};

const row = (label, more) => named(label, { base: 0, min: 0, max: 2, cost: 1, ...more });
const skills = (points, rows, more) => ({ kind: 'allocate', title: 'Skills', points, rows, ...more });

describe('an assignment', () => {
  it.each([
    [{ body: 2, mind: 1, soul: 3 }, undefined],
    [{ body: 2, mind: 1 }, 'Soul still needs one of the 3 values.'],
    [{ body: 2, mind: 1, soul: 0 }, 'Soul still needs one of the 3 values.'],
    [{ body: 9, mind: 2, soul: 3 }, 'Body still needs one of the 3 values.'],
    [{ body: 1, mind: 2, soul: 1 }, 'The same 9 cannot go to both Body and Soul.'],
    [{ body: 1, mind: 2, soul: 3, luck: 1 }, '"luck" is not a slot in Scores.'],
    [{ body: 1.5, mind: 2, soul: 3 }, 'Give each slot the number of one of the values.'],
    [['1', '2', '3'], 'Give each slot the number of one of the values.'],
  ])('judges %j', (value, problem) => expect(answerProblem(scores, value)).toBe(problem));

  it('reads in the order of the slots, as the values now stand', () => {
    const value = { soul: 1, body: 3, mind: 2 };
    expect(answerInWords(scores, value)).toBe('Body 7, Mind 7, Soul 9');
    const rerolled = { ...scores, tokens: scores.tokens.with(0, { label: '2' }) };
    expect(answerProblem(rerolled, value)).toBeUndefined();
    expect(answerInWords(rerolled, value)).toBe('Body 7, Mind 7, Soul 2');
  });

  it('is made automatically in every order', () => {
    expect(autoAnswers(scores)).toEqual([
      'Body 7, Mind 7, Soul 9',
      'Body 7, Mind 9, Soul 7',
      'Body 9, Mind 7, Soul 7',
    ]);
  });

  it('keeps a value from a slot that is closed to it, even when made automatically', () => {
    const why = 'Soul must be 8 or more.';
    const devout = { ...scores, slots: scores.slots.with(2, named('Soul', { closed: [null, why, why] })) };
    expect(answerProblem(devout, { body: 1, mind: 2, soul: 3 })).toBe(why);
    expect(autoAnswers(devout)).toEqual(['Body 7, Mind 7, Soul 9']);
  });
});

describe('a shop', () => {
  const NOT_AMOUNTS = 'Give a whole number, 0 or more, for each thing that you buy.';

  it.each([
    [{}, undefined],
    [{ pistol: 2, vest: 1 }, undefined],
    [{ plate: 10 }, undefined],
    [{ ration: 100, laser: 0 }, undefined],
    [{ rifle: 1, pistol: 1 }, 'That costs 1,100 credits, and you have 1,000 credits.'],
    [{ ration: 101 }, 'You can buy at most 100 of Ration.'],
    [{ laser: 1 }, 'A laser needs a licence.'],
    [{ yacht: 1 }, '"yacht" is not on sale in Kit.'],
    [{ rifle: 2, pistol: -2 }, NOT_AMOUNTS],
    [{ rifle: 0.5 }, NOT_AMOUNTS],
    ['rifle', NOT_AMOUNTS],
  ])('judges %j', (value, problem) => expect(answerProblem(kit, value)).toBe(problem));

  it('reads as a list', () => {
    expect(answerInWords(kit, { ration: 12, pistol: 1, vest: 0 })).toBe('Pistol · Ration ×12');
    expect(answerInWords(kit, {})).toBe('Nothing');
  });

  it('is made automatically with one thing from each group, as the money and the load allow', () => {
    expect(autoAnswers(kit)).toEqual(['Pistol · Vest', 'Rifle']);
    expect(autoAnswers({ ...kit, budget: 99 })).toEqual(['Nothing']);
  });
});

describe('an allocation', () => {
  describe('with a stretch', () => {
    const oneStretch = 'Only one skill may pass 2.';
    const rows = ['Wit', 'Grit'].map((label) => row(label, { stretch: 3 }));
    const prompt = skills(6, rows, { oneStretch });

    it.each([
      [{ wit: 3, grit: 2 }, undefined],
      [{ wit: 3, grit: 3 }, oneStretch],
      [{ wit: 4, grit: 2 }, 'Wit cannot be above 3.'],
      [{ wit: 2, grit: 2 }, 'You have 2 points still to place.'],
    ])('judges %j', (value, problem) => expect(answerProblem(prompt, value)).toBe(problem));

    it('stretches one row automatically', () => {
      expect(autoAnswers(prompt)).toEqual(['Wit +2, Grit +3', 'Wit +3, Grit +2']);
    });
  });

  describe('with rows that exclude each other', () => {
    const reason = 'A monk cannot be a thief.';
    const prompt = skills(3, [row('Thief'), row('Monk', { excludes: { ids: ['thief'], reason } })]);

    it.each([
      [{ monk: 2, thief: 1 }, reason],
      [{ monk: 2, thief: 0 }, undefined],
      [{ thief: 2 }, undefined],
      [{ thief: 1 }, 'You have 2 points still to place.'],
    ])('judges %j', (value, problem) => expect(answerProblem(prompt, value)).toBe(problem));

    it('keeps to one automatically', () => expect(autoAnswers(prompt)).toEqual(['Monk +2', 'Thief +2']));
  });

  describe('that is filled in turn', () => {
    const fillInTurn = 'Fill one skill before you begin the next.';
    const prompt = skills(3, [row('Wit'), row('Grit'), row('Lore', { base: 1 })], { fillInTurn });

    it.each([
      [{ wit: 2, grit: 1 }, undefined],
      [{ grit: 2, lore: 1 }, undefined],
      [{ wit: 1, grit: 1, lore: 1 }, fillInTurn],
    ])('judges %j', (value, problem) => expect(answerProblem(prompt, value)).toBe(problem));

    it('leaves at most one row part filled automatically', () => {
      expect(autoAnswers(prompt)).toEqual([
        'Grit +2, Lore +1',
        'Wit +1, Grit +2',
        'Wit +2, Grit +1',
        'Wit +2, Lore +1',
      ]);
    });
  });

  describe('that may leave points over', () => {
    const rows = [row('Wit', { min: 1, whyMin: 'Everyone has some wit.', whyMax: 'Nobody is that witty.' })];
    const prompt = skills(2, rows, { leftover: 'Unspent points are lost.' });

    it.each([
      [{ wit: 1 }, undefined],
      [{}, 'Everyone has some wit.'],
      [{ wit: 3 }, 'Nobody is that witty.'],
    ])('judges %j', (value, problem) => expect(answerProblem(prompt, value)).toBe(problem));

    it('spends them all the same automatically', () => expect(autoAnswers(prompt)).toEqual(['Wit +2']));
  });

  describe('with a closed row', () => {
    const closed = 'Psionics needs the gift.';
    const prompt = skills(3, [row('Wit'), row('Psionics', { closed })]);

    it.each([
      [{ wit: 2, psionics: 1 }, closed],
      [{ wit: 2, psionics: 0 }, undefined],
    ])('judges %j', (value, problem) => expect(answerProblem(prompt, value)).toBe(problem));

    it('passes it over automatically', () => expect(autoAnswers(prompt)).toEqual(['Wit +2']));
  });
});

describe('a preview', () => {
  const prompts = {
    pick: { kind: 'pick', title: 'Job', options: [named('Scout'), named('Pilot', { closed: 'No.' })] },
    allocate: skills(3, [row('Wit', { min: 1 }), row('Grit')]),
    assign: scores,
    shop: kit,
  };
  const shown = (kind, value) => previewOf({ ...prompts[kind], preview: (given) => [given] }, value);

  it.each([
    ['pick', 'scout', 'scout'],
    ['allocate', { wit: 0, grit: 1 }, { grit: 1 }],
    ['assign', { mind: 1, soul: 0 }, { mind: 1 }],
    ['shop', { rifle: 1, vest: 0 }, { rifle: 1 }],
  ])('of %s takes the half-made %j', (kind, value, given) => expect(shown(kind, value)).toEqual([given]));

  it.each([
    ['pick', 'pilot'],
    ['pick', 'baker'],
    ['allocate', { grit: 3 }],
    ['allocate', { wit: 2, grit: 2 }],
    ['allocate', 'wit'],
    ['assign', { body: 1, mind: 1 }],
    ['shop', { rifle: 2 }],
  ])('of %s is nothing for %j, which is past a limit', (kind, value) =>
    expect(shown(kind, value)).toEqual([]),
  );

  it('is nothing for a prompt that has none', () => expect(previewOf(prompts.pick, 'scout')).toEqual([]));
});
