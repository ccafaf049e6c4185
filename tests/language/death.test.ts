import { describe, expect, it } from 'vitest';
import { diedInService } from '@/lib/engine/character/death';
import { perform } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { simulate } from '@/lib/lab/simulate';
import { compare } from '@/lib/lab/simulate/compare';
import { customSystem, soundGame } from '@/lib/language/load';
import { findingsOf } from '@/lib/views/findings';
import { sampleLife } from '@/lib/views/sample-life';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { sheetText } from '@/server/cli/sheet-text';
import { surveyText } from '@/server/cli/survey-text';
import { DEADLY } from './deadly';
import { systemOf } from './support';

const system = customSystem(soundGame(DEADLY));
const STAMP = { at: '2031-01-01T00:00:00.000Z', by: 'cli' };

describe('a death in service', () => {
  it('is said plainly by `muster roll` and `muster verify`', () => {
    const dead = autoplay(pin(system, { doomed: true }), 'a', STAMP);
    expect(sheetText(sheetCopyOf(dead))).toContain('Died in service, before play began.');
    expect(findingsOf(dead).facts).toContain('Status: died in service, complete');
  });

  it('keeps a character out of any other campaign', () => {
    const dead = autoplay(pin(system, { doomed: true }), 'a', STAMP);
    const bring = { kind: 'bring', character: 'copy', origin: 'file', attempt: 1, commit: dead.commitment };
    expect(() => perform(dead, bring, STAMP)).toThrow('died in service, so it cannot be brought in');
  });

  it('is known even where it comes before any roll or choice', () => {
    const dead = autoplay(pin(systemOf({ steps: [{ die: 'Never woke.' }] })), 'a', STAMP);
    expect(diedInService(dead)).toBe(true);
    expect(() => perform(dead, { kind: 'submit' }, STAMP)).toThrow('cannot be submitted');
  });

  it('is not the front page’s sample, however it is told', () => {
    expect(sampleLife(system).dead).toBeUndefined();
  });
});

describe('the lab', () => {
  const games = [pin(system), pin(system, { safe: true })];
  const surveys = games.map((game) => simulate(game, 'lab', 2_000));

  it('counts as many living as were asked for, and the dead apart', () => {
    const [{ count, died, scales }] = surveys;
    expect(count).toBe(2_000);
    // Half die, on 1 to 3, and at 18. All the living are 22.
    expect(died / (died + count)).toBeCloseTo(0.5, 1);
    expect(scales.find(({ id }) => id === 'age')).toMatchObject({ least: 22, most: 22 });
  });

  it('finds that a house rule changes the death rate, and nothing else', () => {
    const differences = compare(...surveys);
    expect(differences.map(({ measure }) => measure)).toEqual(['dead']);
    const text = surveyText({ games, surveys, seed: 'lab', count: 2_000, differences });
    expect(text).toMatch(/A: \d\d\.\d% of [\d,]+ lives died in service\./);
  });

  it('gives up where nobody lives', () => {
    expect(() => simulate(pin(system, { doomed: true }), 'lab', 10)).toThrow('100% of 2,001 lives died');
  });
});
