import { describe, expect, it } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { meaningOf, rulesChanged, valuesOf } from '@/lib/engine/house-rules';
import { rulebookOf } from '@/lib/packs/rulebook';
import { pin } from '@/lib/engine/system';
import { findingsOf } from '@/lib/views/findings';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { findSystem } from '@/lib/systems';
import { sheetText } from '@/server/cli/sheet-text';
import { surveyText } from '@/server/cli/survey-text';
import { outlineOf } from '@/server/exports/outline';
import { BUILT_IN } from '@/tests/engine/support/systems';

const RULES = BUILT_IN.flatMap(({ houseRules }) => houseRules);

it.each(RULES)('each value of $name has a sentence of its own', (rule) => {
  const sentences = valuesOf(rule).map((value) => meaningOf(rule, value));
  expect(new Set(sentences).size).toBe(sentences.length);
  for (const sentence of sentences) {
    expect(sentence).toMatch(/^[A-Z][^{}]+\.$/);
    expect(sentence).not.toMatch(/\b1 (extra points|terms|detrimental gimmicks)/);
  }
  expect(rule.summary).toMatch(/^(Whether|How) /);
});

it.each([
  ['starting-ship', false, 'has no ship'],
  ['interstellar-trade', false, 'has no trade'],
  ['origin-foci', false, 'Nobody may be a VI'],
  ['own-callings', false, 'must come from the lists'],
  ['events', 'off', 'Nobody rolls'],
  ['events', 'required', 'Every character'],
  ['max-detriments', 0, 'no detrimental gimmick'],
  ['max-detriments', null, 'any number'],
  ['max-tech-level', 0, 'nothing above tech level 0'],
  ['max-terms', 3, 'at most 3 terms'],
])('%s at %j says "%s"', (id, value, words) => {
  const rule = RULES.find((each) => each.id === id);
  expect(meaningOf(rule, value)).toContain(words);
});

describe('with class gates off', () => {
  const novarion = findSystem('novarion');
  const game = pin(novarion, { 'class-gates': false });
  const character = autoplay(game, 'gates', { by: 'me', at: '2031-05-04T00:00:00.000Z' });
  const copy = sheetCopyOf(character);

  it.each([
    ['the sheet', () => copy.houseRules],
    ['the outline of Markdown', () => outlineOf(copy)],
    ['muster roll', () => sheetText(copy)],
    ['muster simulate', () => surveyText({ games: [game], surveys: [], seed: '1', count: 0 })],
    ['muster verify', () => findingsOf(character)],
    ['the history', () => rulesChanged(novarion.houseRules, {}, game.rules.houseRules)],
  ])('%s says that no class is closed', (_, shown) => {
    const text = JSON.stringify(shown());
    expect(text).toContain('No class is closed to you');
    expect(text).not.toContain('can each close a class');
  });

  it('the rules page explains both values', () => {
    expect(rulebookOf(game).houseRules.find(({ id }) => id === 'class-gates').meanings).toEqual([
      { value: 'on', meaning: expect.stringContaining('can each close a class') },
      { value: 'off', meaning: expect.stringContaining('No class is closed') },
    ]);
  });
});
