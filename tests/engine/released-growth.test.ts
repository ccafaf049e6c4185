import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { autoAnswer } from '@/lib/engine/prompts';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { explain } from '@/lib/views/explain';
import hardnova from '../fixtures/characters/hardnova-1-approved.json';
import micronauts from '../fixtures/characters/micronauts-1-approved.json';
import { Table } from './support/table';

const tableFor = (file) => new Table(undefined, verify(file, SYSTEMS).character);
const sealed = (table) => table.submit().verdict('approve');

it('lets a released HardNova character spend points at the prices of Focused Training', () => {
  const table = tableFor(hardnova).award('points', 3);
  const award = table.entries.at(-1).seq;
  const { rows } = table.now.prompt;
  const [cheap, dear] = [1, 2].map((price) => rows.find(({ cost, base }) => cost === price && base === 0).id);
  expect(() => table.answer(table.step, { [dear]: 2 })).toThrow('3');
  sealed(table.answer(`award/${award}/skills`, { [cheap]: 1, [dear]: 1 }));

  const { file } = table;
  expect(file.values).toEqual({ ...hardnova.values, [`skill.${cheap}`]: 1, [`skill.${dear}`]: 1 });
  expect([file.rules, file.ledger.slice(0, award)]).toEqual([hardnova.rules, hardnova.ledger]);
  expect(verify(file, SYSTEMS).result).toBe('verified');
  expect(explain(table.character, [`skill.${dear}`]).steps).toMatchObject([
    { rule: 'House rule', entries: [award, award + 1] },
  ]);
});

it('steps a released persona’s dice up one size at a time, until none can grow', () => {
  const table = tableFor(micronauts);
  const sizes = micronauts.rules.pack.tables.dice.rows.map(({ sides }) => sides).sort((a, b) => a - b);
  const random = seedrandom('steps');
  const growAll = () => {
    for (;;) {
      const before = table.award('die-step').played;
      const trait = autoAnswer(table.now.prompt, random);
      const id = `die.${trait}`;
      expect(sealed(table.answer(table.step, trait)).played[id]).toBe(sizes[sizes.indexOf(before[id]) + 1]);
    }
  };
  expect(growAll).toThrow('Every die is as large as it can be.');
  expect(table.ofKind('award').length).toBeGreaterThan(10);
  expect(verify(table.file, SYSTEMS).result).toBe('verified');
});
