import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { replayOf } from '@/lib/engine/character/character';
import { autoAnswer } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { answerFor } from '@/lib/lab/auto-answer';
import { fitted, readWishes } from '@/lib/lab/wishes';
import { novarion } from '@/lib/systems/novarion';
import { check, edited, failure } from '@/tests/engine/support/forge';
import { nonceOf } from '@/tests/engine/support/ledger';
import { Table } from '@/tests/engine/support/table';
import approved from '@/tests/fixtures/characters/novarion-1-approved.json';
import { playOn, VETERAN } from '../ledger';
import { openIn } from '../play';
import { autoReply } from '../simulate';
import { XP } from './support';

const linesOf = (name) =>
  brotliDecompressSync(readFileSync(new URL(`../../../fixtures/${name}.ndjson.br`, import.meta.url)))
    .toString()
    .trim()
    .split('\n');

const facesFor = ({ dice }, random) => dice.map((sides) => 1 + Math.floor(random() * sides));

/** Plays on to approval, while the GM now and then rejects a roll from entry `from` on. */
function playRoughly(table, random, from = 0) {
  for (let rejections = 0; table.step;) {
    const { prompt } = table.now;
    if (prompt.kind === 'roll') table.act({ ...table.rollAct(), nonce: nonceOf(Math.floor(random() * 1e9)) });
    else table.answer(prompt.step, autoAnswer(prompt, random));
    const rolls = table.now.trail.filter(({ entry }) => entry.seq >= from && entry.kind === 'roll');
    if (rolls.length > 0 && rejections < 3 && random() < 0.1) {
      table.act({ kind: 'reject-roll', target: rolls[Math.floor(random() * rolls.length)].entry.seq });
      rejections++;
    }
  }
  return table.submit().verdict('approve');
}

function growToTen(table, random) {
  while (table.played.level < 10) {
    const from = table.entries.length;
    table.award('xp', 1 + Math.floor(random() * 40));
    if (table.character.phase) playRoughly(table, random, from);
  }
  return table;
}

function expectSound({ file, played: values }) {
  expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
  expect(file.values).toMatchObject({ level: 10, 'hit-dice': { length: 10 } });
  expect(values['hit-points']).toBeGreaterThanOrEqual(10);
  const skills = Object.keys(values).filter((id) => id.startsWith('skill.'));
  expect(Math.max(...skills.map((id) => values[id]))).toBeLessThanOrEqual(4);
  const points = Object.keys(values).filter((id) =>
    /^(skill|expert|psychic|training)-points$|^skill-credit\./.test(id),
  );
  expect(points.filter((id) => values[id] <= 0)).toEqual([]);
}

describe('seeded lives, with rejections', () => {
  test.each([1, 2, 3, 4, 5, 6])('life %i grows award by award to level 10, and verifies', (seed) => {
    const random = seedrandom(`levels ${seed}`);
    const table = growToTen(
      playRoughly(new Table(pin(novarion, { 'class-gates': seed % 2 === 0 })), random),
      random,
    );
    expect(table.ofKind('reject-roll').length).toBeGreaterThan(0);
    expectSound(table);
  });

  test.each([1, 2, 3])('life %i starts at level 10, and verifies', (seed) => {
    expectSound(playRoughly(new Table(pin(novarion)).award('level', 10), seedrandom(`start ${seed}`)));
  });
});

describe('a released character', () => {
  const released = () => new Table(undefined, check(approved).character);

  test('reaches level 10 under its own revision and pack, and verifies', () => {
    const table = growToTen(released(), seedrandom('released'));
    expectSound(table);
    expect(table.file.rules).toEqual(approved.rules);
    expect(table.file.ledger.slice(0, approved.ledger.length)).toEqual(approved.ledger);
  });

  test('that was given 6 XP by adjustment gains both levels from an award of 0', () => {
    const table = released();
    expect(() => table.award('xp', 0)).toThrow('No level is due');
    table.act({ kind: 'adjust', id: 'xp', value: 6 }).award('xp', 0);
    expect(playRoughly(table, seedrandom('due'), table.entries.length).played).toMatchObject({
      level: 3,
      xp: 6,
    });
  });

  test('has Apex Predator’s second level, and Synthetic Adaptation’s prerequisite', () => {
    const { life } = replayOf(released().character);
    const from = life.copy();
    Object.assign(from.values, {
      foci: ['apex-predator'],
      'focus.apex-predator': 1,
      'skill.metapsionics': 1,
    });
    for (const id of ['skill.fix', 'skill.program']) delete from.values[id];
    const open = {};
    const replies = {
      'level/2/hit-points': [1, 1],
      'level/2/spend/1': 'points.save',
      'level/2/focus': 'apex-predator',
    };
    const { values } = run(
      released().character.standing.game,
      (prompt) => ((open[prompt.step] = prompt.options && openIn(prompt)), replies[prompt.step]),
      { from, awards: [{ seq: 1, award: 'xp', amount: 3 }] },
    ).life;
    expect(open['level/2/spend/1']).toContain('technique.mindtracing');
    expect(open['level/2/spend/1']).not.toContain('technique.synthetic-adaptation');
    expect(values['focus.apex-predator']).toBe(2);
    expect(JSON.stringify(novarion.previous.sheet(values, life.tables))).toContain(
      'maximum hit points as extra damage',
    );
  });
});

test('every item of a level-10 sheet leads to a roll or a choice, and its saves and attack to its levels', () => {
  const random = seedrandom('behind');
  for (let n = 0; n < 20; n++) {
    const { life } = run(pin(novarion, { 'class-gates': false }), (prompt) => autoReply(prompt, random), {
      awards: [{ seq: 1, award: 'level', amount: 10 }],
    });
    const items = novarion
      .sheet(life.values, life.tables)
      .sections.flatMap(({ items, glossary }) => (glossary ? [] : items));
    const caused = new Set(life.changes.flatMap(({ id, step }) => (step ? id : [])));
    expect(items.filter(({ id, from = [] }) => ![id, ...from].some((each) => caused.has(each)))).toEqual([]);
    for (const id of ['attack-bonus', 'save.mental'])
      expect(items.find((item) => item.id === id).from).toContain('level');
  }
});

test('a file that buys a skill past its cap does not verify', () => {
  const table = playOn(new Table(pin(novarion)), VETERAN)
    .submit()
    .verdict('approve')
    .award('xp', 3);
  playOn(table, { 'level/2/spend/1': 'points.save' }).submit().verdict('approve');
  const { seq } = table.latest('level/2/spend/1');
  expect(table.played['skill.shoot']).toBeGreaterThan(0);
  expect(check(edited(table.file, seq, { value: 'shoot' }))).toMatchObject(
    failure(seq, 'needs character level'),
  );
});

describe('a hope', () => {
  /** The best of the hope's skills, at each of these levels. */
  function bestSkill(hope, skills, seed) {
    const game = pin(novarion);
    const [random, wishes] = [seedrandom(seed), readWishes(game, { hope })];
    const { life } = run(
      game,
      (prompt, { values }) =>
        prompt.kind === 'roll'
          ? facesFor(prompt, random)
          : answerFor(fitted(prompt, values, wishes), random).value,
      { awards: [{ seq: 1, award: 'xp', amount: XP[9] }] },
    );
    return Math.max(...skills.map((id) => life.values[`skill.${id}`] ?? -1));
  }

  test.each([
    ['pilot', ['pilot']],
    ['soldier', ['shoot']],
    ['psychic', ['biopsionics', 'metapsionics', 'precognition', 'telekinesis', 'telepathy', 'teleportation']],
  ])('to be a %s has its skill at 4 as soon as the rules allow', (hope, skills) => {
    expect(['a', 'b', 'c', 'd', 'e'].map((seed) => bestSkill(hope, skills, seed))).toEqual([4, 4, 4, 4, 4]);
  });
});

// No hash covers the figures of advancement, so these stand for levels that people hold. If one fails, mend the code.
// Each names a released life by its number, and has its replies, what was open to it, and its values at level 10.
describe('recorded levels of released lives', () => {
  const lives = linesOf('lives/novarion-1');
  const recorded = linesOf('lives/novarion-1-levels');

  test.each([0, 20, 40])('come out as they did, from number %i', (first) => {
    const lines = recorded.slice(first, first + 20);
    expect(lines).toHaveLength(20);
    for (const { number, replies, open, values } of lines.map((line) => JSON.parse(line))) {
      const { character } = check(JSON.parse(lives[number]));
      const offered = {};
      const { life } = run(
        character.standing.game,
        (prompt) => {
          if (prompt.kind === 'pick') offered[prompt.step] = openIn(prompt);
          return replies[prompt.step];
        },
        { from: replayOf(character).life, awards: [{ seq: 1, award: 'level', amount: 10 }] },
      );
      expect({ open: offered, values: { ...life.values } }, `Life ${number}`).toEqual({ open, values });
    }
  });
});
